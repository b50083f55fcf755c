quantities: {a: , b: , c: , d: , f: , h: , k: , x: , y: }
given:
  a: 2
  b: 2 # warning:coincidence
  c: 0 # warning:coincidence
  d: 1 # warning:coincidence
  f: 0 # from rest # lint: allow coincidence
  h: 17 # warning:coincidence
  k: h
find: [x, y]
formulas:
  first: x = a*b + c + f + 5d
  second: y = h + c*k
mistakes:
  - {instead_of: first, formula: x = a + b + c + f + 5d, message: m} # warning:true-mistake
