title: Braking
statement: A car at $v_0 = {{v_0}}$ stops in $t = {{t}}$. How far does it go?
quantities:
  v_0: {about: the speed, unit: m/s}
  t: {about: the time, unit: s}
  a: {about: the deceleration, unit: m/s^2}
  u: {about: the mean speed, unit: m/s}
  s: {about: the distance, unit: m}
given:
  v_0: {one_of: [54 km/h, 72 km/h, 90 km/h, 108 km/h]}
  t: {one_of: [6.5, 7, 8, 9, 11]}
find: s
formulas:
  deceleration: a = v_0/t
  distance: s = v_0*t - a*t^2/2
