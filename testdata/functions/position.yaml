statement: A body starts at $x = {{x_0}}$ with velocity $v = {{v}}$ km/h after $t$ hours. Find $x(t)$, and $x(2)$.
quantities:
  t: {unit: h}
  v: {of: t, is: 6t^2 + 4, unit: km/h}
  x: {of: t, unit: km}
given: {x_0: 3 km}
find: [x(t), x(2)]
formulas:
  position: x = x_0 + ∫_0^t v(u) du
