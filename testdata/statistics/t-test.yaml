statement: A sample of {{n}} has mean {{x̄}} and deviation {{s}}. Find the p-value for the two-sided test of a mean of {{mu_0}}.
quantities: {n: , x̄: , s: , mu_0: , t: the test statistic, df: the degrees of freedom, p: the p-value}
given: {n: 16, x̄: 23.9, s: 2.4, mu_0: 25}
find: p
formulas:
  statistic: t = (x̄ - mu_0)/(s/sqrt(n))
  freedom: df = n - 1
  tails: p = 2 tcdf(abs(t), inf, df)
