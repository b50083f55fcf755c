statement: Find the tangent to $f(x) = {{f}}$ at $x = {{a}}$.
quantities:
  f: {of: x, is: x^3 - 2x}
  y: {form: m x + c}
given: {a: 2}
find: y
formulas:
  tangent: y = f(a) + f'(a)(x - a)
