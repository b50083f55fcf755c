title: A logarithmic equation
statement: Solve $\log_2 x + \log_2(x-2) = 3$.
quantities:
  x: {about: the unknown, where: x > 2}
stated: log_2(x) + log_2(x - 2) = 3
find: x
