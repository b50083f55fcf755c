title: A diffraction grating
statement: Light of {{lambda}} falls on a grating of {{N}}. How far from the centre is order {{k}} on a screen {{L}} away?
quantities:
  lambda: {about: wavelength, unit: nm}
  N: {about: lines per length, unit: 1/mm}
  k: {about: order, integer: true, unit: "1"}
  L: {about: distance to the screen, unit: m}
  d: {about: spacing, unit: m}
  theta: {about: angle, unit: deg, where: "0 < theta < 90 deg"}
  y: {about: position, unit: m}
given: {lambda: 589 nm, N: 400, k: 2, L: 1.5 m}
find: y
formulas:
  spacing: "d = 1/N"
  grating: "d*sin(theta) = k*lambda"
  screen: "y = L*tan(theta)"
