statement: A particle is at $x = {{x}}$ metres after $t$ seconds. Find its velocity, its acceleration at {{t_1}}, and when it stops.
quantities:
  t: {unit: s}
  x: {of: t, is: t^3 - 3t^2 - 9t, unit: m}
  v: {of: t, unit: m/s}
  a: {of: t, unit: m/s^2}
  T: {unit: s, where: T > 0}
given: {t_1: 5 s}
find: [v(t), a(t_1), T]
formulas:
  velocity: v = dx/dt
  acceleration: a = dv/dt
  rest: v(T) = 0
