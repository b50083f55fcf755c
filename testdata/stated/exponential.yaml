title: An exponential equation
statement: Solve it.
quantities: {x: the unknown}
find: x
stated: [3*2^x + 1 = 25]
