statement: Find the area between $f(x) = {{f}}$ and $g(x) = {{g}}$.
quantities:
  f: {of: x, is: x + 2}
  g: {of: x, is: x^2}
  a: the left end
  b: {about: the right end, where: b > a}
find: A
formulas:
  left: f(a) = g(a)
  right: f(b) = g(b)
  area: A = ∫_a^b (f - g) dx
