title: An exponential equation
statement: Solve $3 \cdot 2^x + 1 = 25$.
quantities: {x: the unknown}
find: x
stated: 3*2^x + 1 = 25
score: {hint_cost: 5%}
