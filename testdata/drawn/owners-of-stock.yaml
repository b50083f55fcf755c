topic: statistics
statement: A survey says that {{p_0}} of families own stock. Of {{n}} families, {{x}} do. Find the p-value of a two-sided test, at the 5% level.
quantities:
  n: {about: the number}
  p_0: {about: the probability, unit: '%'}
  x: {about: the number}
  'p̂': {about: the sample proportion}
  z: {about: the number}
  P:
given:
  n: 240
  p_0: 45%
  x: 130
find: P
formulas:
  sample-proportion: {formula: 'p̂ = x/n', about: the sample proportion}
  proportion-score:
    formula: 'z = (p̂ - p_0)/sqrt(p_0*(1 - p_0)/n)'
    about: the statistic of a proportion
  f1: P = 2*(1 - Φ(z))
