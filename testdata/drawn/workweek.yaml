topic: statistics
statement: 'A sample of {{n}} has a mean of {{x̄}} hours and a standard deviation of {{s}}. Test at the 5% level whether the mean has risen from {{mu}}.'
quantities:
  n: {about: the number}
  'x̄': {about: the mean}
  df:
  s: {about: the standard deviation}
  mu: {about: the mean}
  t: {about: the number}
  p:
given:
  n: 64
  'x̄': 82
  s: 9
  mu: 80
parts:
  - {ask: 'Find $p$.', find: p, marks: 3}
  - ask: What is the decision?
    choice:
      options:
        - {text: 'Reject $H_0$', right: p < 0.05}
        - {text: 'Do not reject $H_0$', right: p >= 0.05}
      shuffle: false
formulas:
  t-statistic: {formula: 't = (x̄ - mu)/(s/sqrt(n))', about: 'Student''s statistic'}
  f1: df = n - 1
  f2: p = 1 - tcdf(t, df)
