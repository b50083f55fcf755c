title: A determinant
quantities:
  A: {components: [[a, b], [c, d]]}
  "D":
given: {A: [[5, 2], [3, 7]]}
find: "D"
formulas:
  expansion: "D = a*d - b*c"
