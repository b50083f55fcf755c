statement: '{{n}} fills have $s = {{s}}$. Test at 5% the claim that the variance is at most 16.'
quantities: {n: , s: , sigma: , df: , χ^2: , p: }
given: {n: 21, s: 5.3, sigma: 4}
find: p
formulas:
  freedom: df = n - 1
  statistic: χ^2 = df s^2/sigma^2
  tail: p = chi2cdf(χ^2, inf, df)
