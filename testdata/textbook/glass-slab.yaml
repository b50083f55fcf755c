title: Glass slab
statement: "A ray meets a slab of thickness {{d}} and index {{n_2}} at {{alpha}}. Find the sideways shift."
quantities:
  "n_1": {about: index of air, unit: "1"}
  "n_2": {about: index of glass, unit: "1"}
  "alpha": {about: incidence, unit: "deg"}
  "beta": {about: refraction, unit: "deg", where: "0 < beta < pi/2"}
  "d": {about: thickness, unit: "cm"}
  "L": {about: path in glass, unit: "cm"}
  "x": {about: shift, unit: "cm"}
given:
  n_1: 1
  n_2: 1.52
  alpha: 55 deg
  d: 4.0 cm
find: [x]
formulas:
  snell: "n_1*sin(alpha) = n_2*sin(beta)"
  path: "L = d/cos(beta)"
  shift: "x = L*sin(alpha - beta)"
