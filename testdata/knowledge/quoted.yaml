title: Equations from the statement, listed as formulas
statement: Solve $x + y = {{s}}$ and x - y = 4, and find the product.
quantities: {x: , y: , s: , P: }
given: {s: 10}
find: P
formulas:
  sum: x + y = s
  difference: x - y = 4
  product: P = x*y
