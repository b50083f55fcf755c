title: An equation with a square root
quantities:
  x: {where: x >= 7}
find: x
stated: sqrt(x + 5) = x - 7
formulas:
  square: x + 5 = (x - 7)^2
