topic: statistics
statement: Results have mean {{mu}} and standard deviation {{sigma}}. Find the sum of {{n}} that is one standard deviation above the mean of the sums.
quantities:
  n: {about: 'find the sum of … that is'}
  mu: {about: the mean}
  sigma: {about: the standard deviation}
  S:
given:
  n: 36
  mu: 170
  sigma: 15
find: S
formulas:
  f1: S = n*mu + sigma*sqrt(n)
