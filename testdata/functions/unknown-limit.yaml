quantities:
  b: {where: b > 0}
  A:
given: {A: 9}
find: b
formulas:
  area: A = ∫_0^b x^2 dx
