topic: statistics
statement: Pressures have mean {{mu}} and standard deviation {{sigma}}. Find the z-scores of {{x_1}} and {{x_2}}.
quantities:
  mu: {about: the mean}
  sigma: {about: the standard deviation}
  x_1: {about: the number}
  x_2: {about: the number}
  z_1: {about: the number}
  z_2: {about: the number}
given:
  mu: 120
  sigma: 12
  x_1: 105
  x_2: 150
parts:
  - {ask: 'Find $z_{1}$.', find: z_1}
  - {ask: 'Find $z_{2}$.', find: z_2}
formulas:
  z-score: {formula: z_1 = (x_1 - mu)/sigma, about: the standard score}
  f1: {formula: z_2 = (x_2 - mu)/sigma, about: the standard score}
