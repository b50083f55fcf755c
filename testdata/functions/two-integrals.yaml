quantities:
  t: {unit: s}
  a: {of: t, is: 6t, unit: m/s^2}
  v: {of: t, unit: m/s}
  x: {of: t, unit: m}
given: {v_0: 2 m/s}
find: [v, x(3)]
formulas:
  vel: v = v_0 + ∫_0^t a(u) du
  pos: x = ∫_0^t v(u) du
