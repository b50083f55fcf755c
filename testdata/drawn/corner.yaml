statement: Light inside a prism meets air at {{theta}}. What is the least index of refraction that reflects it totally?
quantities:
  theta: {about: the angle, unit: '°'}
  n: {about: the refractive index}
given:
  theta: 42.0°
find: n
formulas:
  critical-angle: {formula: sin(theta) = 1/n, about: the critical angle}
