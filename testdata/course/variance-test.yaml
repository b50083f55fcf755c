statement: '{{n}} fills have $s = {{s}}$. Test at 5% the claim that the variance is at most 16.'
quantities: {n: , s: , sigma: , df: , χ^2: , p: }
given: {n: 21, s: 5.3, sigma: 4}
parts:
  - {ask: Find the p-value., find: p, marks: 3}
  - ask: What is the decision?
    choice: [{text: Reject $H_0$, right: p < 0.05}, {text: Do not reject $H_0$, right: p >= 0.05}]
formulas:
  freedom: df = n - 1
  statistic: χ^2 = df s^2/sigma^2
  tail: p = chi2cdf(χ^2, inf, df)
