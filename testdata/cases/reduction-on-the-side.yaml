title: A determinant by its formula
quantities:
  A: {components: [[a, b], [c, d]]}
  D: the determinant
given:
  A: [[1, 2], [3, 4]]
find: D
formulas:
  determinant: D = a*d - b*c
