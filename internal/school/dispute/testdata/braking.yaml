title: Braking
statement: A car at $v_0 = {{v_0}}$ stops in $t = {{t}}$. How far does it go?
quantities:
  v_0: {about: the speed, unit: m/s}
  t: {about: the time, unit: s}
  a: {about: the deceleration, unit: m/s^2}
  s: {about: the distance, unit: m}
given:
  v_0: {from: 23, to: 29, step: 2}
  t: {one_of: [6, 7, 8, 11]}
find: s
formulas:
  deceleration: a = v_0/t
  distance: s = v_0*t - a*t^2/2
