title: Perpendicular bisector
statement: Find the perpendicular bisector y = kx + c of A(1, 2) and B(5, 10).
quantities:
  A: {about: point A, components: [x_A, y_A]}
  B: {about: point B, components: [x_B, y_B]}
  M: {about: midpoint, components: [x_M, y_M]}
  m: gradient of AB
  k: gradient of the bisector
  c: intercept
given: {A: [1, 2], B: [5, 10]}
find: [k, c]
formulas:
  mid: "M = (A + B)/2"
  slope: "m = (y_B - y_A)/(x_B - x_A)"
  perp: "k*m = -1"
  through: "y_M = k*x_M + c"
