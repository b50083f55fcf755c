topic: statistics
statement: Patients come every {{mu}} minutes on average, at exponential intervals.
quantities:
  mu: {about: the mean}
  t_1: {about: 'gap of less than … minutes'}
  t_2: {about: 'of more than … minutes'}
  lambda:
  p_1: {about: the probability}
  p_2: {about: the probability}
given:
  mu: 8
  t_1: 3
  t_2: 12
parts:
  - {ask: 'Find the probability of a gap of less than {{t_1}} minutes.', find: p_1}
  - {ask: 'Find that of more than {{t_2}} minutes.', find: p_2}
formulas:
  f1: lambda = 1/mu
  f2: p_1 = 1 - e^(-lambda*t_1)
  f3: p_2 = e^(-lambda*t_2)
