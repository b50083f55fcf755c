topic: statistics
statement: '{{n}} fills have s = {{s}}. Test at 5% the claim that the variance is at most 16.'
quantities:
  n: {about: '… fills have'}
  χ^2:
  df:
  s: {about: 'fills have s = …'}
  sigma:
  p:
given:
  n: 21
  s: 5.3
  sigma: 4
parts:
  - {ask: 'Find $p$.', find: p, marks: 3}
  - ask: What is the decision?
    choice:
      options:
        - {text: 'Reject $H_0$', right: p < 0.05}
        - {text: 'Do not reject $H_0$', right: p >= 0.05}
      shuffle: false
formulas:
  f1: df = n - 1
  f2: χ^2 = (n - 1)*s^2/sigma^2
  f3: p = 1 - chi2cdf(χ^2, df)
