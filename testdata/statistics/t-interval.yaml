statement: A sample of {{n}} has mean {{x̄}} and deviation {{s}}. Find the 95% confidence interval.
quantities: {n: , x̄: , s: , t: the critical value, E: the margin of error, L: the lower limit, U: the upper limit}
given: {n: 10, x̄: 52.4, s: 3.8}
find: [L, U]
formulas:
  critical: t = t_{0.025, n - 1}
  margin: E = t s/sqrt(n)
  lower: L = x̄ - E
  upper: U = x̄ + E
