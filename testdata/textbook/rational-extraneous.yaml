title: An equation with fractions
statement: Solve x/(x-2) + 1/(x+2) = 8/(x²-4).
quantities: {x: the unknown}
find: x
stated: ["x/(x - 2) + 1/(x + 2) = 8/(x^2 - 4)"]
formulas:
  clear: "x*(x + 2) + (x - 2) = 8"
  root: "x + 5 = 0"
