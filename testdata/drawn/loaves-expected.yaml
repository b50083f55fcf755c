topic: statistics
statement: A stall sells {{x}} trays a day with the probabilities {{p}}. How many does it sell on average?
quantities: {x: the values, p: the probabilities, mu: the expected value}
given: {x: [1, 2, 3, 4], p: [0.10, 0.25, 0.45, 0.20]}
find: mu
formulas: {mean: mu = Σ(x p)}
