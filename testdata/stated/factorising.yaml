title: Roots with no formulas
statement: Solve it.
quantities: {x_1: one root, x_2: the other}
find: [x_1, x_2]
interchangeable: [[x_1, x_2]]
stated: [x^2 - 5x + 6 = 0]
