quantities:
  f: {of: x, is: sqrt(x)}
given: {b: 4}
find: V
formulas:
  disc: V = pi ∫_0^b f^2 dx
