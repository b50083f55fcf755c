topic: statistics
statement: Salaries are normal, with mean \${{mu}} and standard deviation \${{sigma}}. Find the 90th percentile.
quantities:
  mu: {about: the mean}
  sigma: {about: the standard deviation}
  z:
  k:
given:
  mu: 46000
  sigma: 6000
find: k
formulas:
  f1: z = invNorm(0.90)
  f2: k = mu + z*sigma
