title: Formulas that repeat the statement
statement: Solve it.
quantities: {x: one number, y: the other}
find: [x, y]
stated: [x + y = 10, x - y = 4]
formulas:
  sum: x + y = 10
  difference: x - y = 4
