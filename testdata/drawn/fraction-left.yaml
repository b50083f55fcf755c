statement: Carbon-14 has a half-life of {{T}} y. What fraction of it is left after {{t}} y?
quantities:
  T: {about: 'has a half-life of … y'}
  t: {about: 'it is left after … y'}
  f:
  lambda:
given:
  T: 5730
  t: 800
find: f
formulas:
  f1: lambda = ln(2)/T
  f2: f = e^(-lambda*t)
