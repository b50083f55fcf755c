title: A determinant
quantities:
  A: {components: [[a, b], [c, d]]}
  "det(A)":
given: {A: [[5, 2], [3, 7]]}
find: "det(A)"
formulas:
  expansion: "det(A) = a*d - b*c"
