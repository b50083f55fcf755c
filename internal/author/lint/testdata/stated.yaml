quantities: {a: , x: , y: }
given: {a: 3}
find: y
stated: x + a = 10
formulas:
  copy: x + a = 10 # warning:uncredited
  double: y = 2x
