statement: Of {{n}} adults, a share of {{p}} agreed. Find the 95% confidence interval for the population's share.
quantities: {n: , p: the sample proportion, z: the critical value, E: the margin of error, L: the lower limit, U: the upper limit}
given: {n: 410, p: 0.78}
find: [L, U]
formulas:
  critical: z = invNorm(0.975)
  margin: E = z sqrt(p(1 - p)/n)
  lower: L = p - E
  upper: U = p + E
