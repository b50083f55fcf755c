topic: statistics
statement: 'A customer orders pizza with probability {{P(Z)}}, and salad with {{P(S)}}. Of those with pizza, {{P(S|Z)}} have salad.'
quantities:
  P(Z): {about: the probability}
  P(S): {about: the probability}
  'P(S|Z)': {about: the probability}
  P(Z and S): {about: the probability}
  P(Z or S): {about: the probability}
given:
  P(Z): 0.80
  P(S): 0.45
  'P(S|Z)': 0.50
parts:
  - {ask: Find P(Z and S)., find: P(Z and S)}
  - {ask: Find P(Z or S)., find: P(Z or S)}
formulas:
  f1: 'P(Z and S) = P(Z)*P(S|Z)'
  f2: P(Z or S) = P(Z) + P(S) - P(Z and S)
