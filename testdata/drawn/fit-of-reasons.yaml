topic: statistics
statement: Three reasons were given {{O}} times, where {{E}} were expected. Test the fit at the 5% level.
quantities:
  O:
  E: {about: the mean}
  χ^2:
  df:
  p:
given:
  O: [44, 39, 17]
  E: [50, 30, 20]
  df: 2
parts:
  - {ask: 'Find $p$.', find: p, marks: 3}
  - ask: What is the decision?
    choice:
      options:
        - {text: 'Reject $H_0$', right: p <= 0.05}
        - {text: 'Do not reject $H_0$', right: p > 0.05}
      shuffle: false
formulas:
  f1: χ^2 = Σ(O - E)^2/E
  f2: p = 1 - chi2cdf(χ^2, df)
