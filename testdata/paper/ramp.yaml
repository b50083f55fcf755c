title: Down a smooth ramp
statement: A block slides from rest down a smooth ramp {{L}} long, at {{alpha}} to the horizontal. How fast is it moving at the bottom?
quantities:
  L: {about: the length of the ramp, unit: m}
  alpha: {about: the angle of the ramp, unit: deg}
  a: {about: the acceleration along the ramp, unit: m/s^2}
  v: {about: the speed at the bottom, unit: m/s, where: v > 0}
given: {L: 4.6 m, alpha: 27 deg}
find: v
formulas:
  slope: a = 9.81*sin(alpha)
  speed: v^2 = 2*a*L
