statement: Light enters glass of index 1.52 from air at 48° to the normal. Find the angle of refraction and the speed of light in the glass.
quantities:
  n: {about: the refractive index, unit: 1}
  alpha: {about: the angle of incidence, unit: deg}
  beta: {about: the angle of refraction, unit: deg, where: 0 < beta < 90 deg}
  c: {about: the speed of light, unit: m/s}
  v: {about: the speed in glass, unit: m/s}
given: {n: 1.52, alpha: 48, c: 3e8}
find: [beta, v]
formulas:
  snell: sin(alpha) = n*sin(beta)
  speed: n = c/v
