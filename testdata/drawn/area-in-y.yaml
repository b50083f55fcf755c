statement: Find the area between $x = y^2 - 3$ and $x = 2y$.
quantities:
  f: {of: y, is: 2y}
  g: {of: y, is: y^2 - 3}
  a: {about: the lower limit, where: a < 0}
  b: {about: the upper limit, where: b > 0}
find: A
formulas:
  lower: f(a) = g(a)
  upper: f(b) = g(b)
  area: A = ∫_a^b (f(y) - g(y)) dy
