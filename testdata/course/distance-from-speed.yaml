statement: A bead moves with $v(t) = {{v}}$ m/s for $0 \le t \le 7$. Find its position at time $t$ and the distance $D$ covered.
quantities:
  t: {unit: s, where: 0 <= t <= 7}
  v: {of: t, is: abs(2t - 4), unit: m/s}
  s: {of: t, unit: m}
  D: {unit: m}
find: [s(t), D]
formulas:
  position: s = ∫_0^t v(u) du
  distance: D = s(7)
