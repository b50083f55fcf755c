statement: Two runners' times have sample variances {{n_1}} and {{n_2}}. Find the F statistic.
quantities:
  s_1: {where: s_1 > 0}
  s_2: {where: s_2 > 0}
  F:
  n_1: {about: 'times have sample variances … and'}
  n_2:
given:
  n_1: 18.6
  n_2: 27.4
find: F
formulas:
  f1: s_1^2 = n_1
  f2: s_2^2 = n_2
  f3: F = s_1^2/s_2^2
