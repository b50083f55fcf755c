quantities: {x: , m: , p: , q: , y: {form: a x + b y = c}}
given: {m: 3, p: 2, q: 7, x: any}
find: y
formulas:
  l: y - q = m(x - p)
