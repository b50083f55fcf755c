title: Cramer's rule
quantities: {a: one entry, b: another, Delta: determinant, Delta_x: determinant for x, x: unknown}
given: {a: 23, b: 7}
find: x
formulas:
  main: Delta = a - 2*b
  column: Delta_x = a*b - 8
  rule: x = Delta_x/Delta
