title: Two roots
statement: Solve $x^2 - 5x + 6 = 0$.
quantities: {x_1: one root, x_2: the other}
interchangeable: [[x_1, x_2]]
find: [x_1, x_2]
stated: x^2 - 5x + 6 = 0
