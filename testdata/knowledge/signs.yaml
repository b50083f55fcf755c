title: Letters with declared signs
quantities:
  a: {where: a < 0}
  b: {where: b > 0}
  L:
given: {a: any, b: any}
find: L
formulas:
  length: L = sqrt(a^2) + b
