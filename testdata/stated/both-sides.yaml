title: The unknown on both sides
statement: Solve it.
quantities: {x: the unknown}
find: x
stated: [5x - 3 = 2x + 9]
