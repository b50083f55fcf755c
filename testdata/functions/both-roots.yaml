quantities:
  f: {of: x, is: x^3 - 12x + 1}
  x_1:
  x_2:
interchangeable: [[x_1, x_2]]
find: [x_1, x_2]
formulas:
  st: f'(x) = 0
