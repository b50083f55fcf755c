statement: Find the local maximum $M$ of $f(x) = {{f}}$, and where it is.
quantities:
  f: {of: x, is: x^3 - 6x^2 + 9x + 1}
  x: {where: f''(x) < 0}
find: [x, M]
formulas:
  stationary: f'(x) = 0
  value: M = f(x)
