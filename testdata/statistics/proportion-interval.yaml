statement: Of {{n}} voters {{x}} said yes. Find the 90% confidence interval for the proportion.
quantities: {n: the sample size, x: the number who said yes, p̂: {about: the sample proportion, aliases: ["p'"]}, z: the critical value, E: the margin of error, L: the lower limit, U: the upper limit}
given: {n: 450, x: 171}
find: [L, U]
formulas:
  proportion: p̂ = x/n
  critical: z = invNorm(0.95)
  margin: E = z sqrt(p̂(1 - p̂)/n)
  lower: L = p̂ - E
  upper: U = p̂ + E
