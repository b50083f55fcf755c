title: A list that is given
statement: Find the mean of {{x}}.
quantities: {x: the data, m: the mean}
given:
  x: [12, 15, 9, 21, 18]
find: m
formulas:
  mean: m = Σx/n
