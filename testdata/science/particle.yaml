statement: A particle is at $x = {{x}}$ metres after t seconds. Find when it stops and its acceleration then.
quantities:
  t: {unit: s}
  x: {of: t, is: 2t^3 - 9t^2 - 24t + 5, unit: m}
  v: {of: t, unit: m/s}
  a: {of: t, unit: m/s^2}
  T: {about: the time of the stop, unit: s, where: T > 0}
  A: {about: the acceleration then, unit: m/s^2}
find: [T, A]
formulas:
  velocity: v = dx/dt
  acceleration: a = dv/dt
  rest: v(T) = 0
  then: A = a(T)
