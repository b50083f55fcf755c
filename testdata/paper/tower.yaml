title: The height of a tower
statement: From a point {{d}} from a tower, with the eye {{e}} above the ground, the top is seen at an elevation of {{alpha}}. How tall is the tower?
quantities:
  d: {about: the distance to the tower, unit: m}
  e: {about: the height of the eye, unit: m}
  alpha: {about: the angle of elevation, unit: deg}
  H: {about: the height of the tower, unit: m}
given: {d: 43 m, e: 1.6 m, alpha: 34 deg}
find: H
formulas:
  height: H = e + d*tan(alpha)
