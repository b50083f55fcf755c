title: A fall in letters
quantities:
  h: {about: the height, unit: m}
  t: {about: the time of the fall, unit: s, where: t > 0}
  v: {about: the final speed, unit: m/s}
given: {h: any}
find: v
formulas:
  fall: h = 9.8*t^2/2
  speed: v = 9.8*t
