title: A missing mark
statement: The mean of {{n}} marks is {{a}}. After one more test the mean is {{b}}. What was the last mark?
quantities:
  n: the number of marks at first
  a: the mean at first
  b: the new mean
  y: the last mark
given: {n: 7, a: 63, b: 66}
find: y
formulas:
  mean: b = (n*a + y)/(n + 1)
