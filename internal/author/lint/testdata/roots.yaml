quantities: {a: , x: }
given: {a: 5}
find: x
stated: x^2 = 2*a*x # warning:overlooked-root
formulas:
  divided: x = 2*a
