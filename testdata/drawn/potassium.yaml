statement: Potassium-40 has a half-life of {{T}} y. What fraction is left after {{t}} y?
quantities:
  T: {about: 'has a half-life of … y'}
  t: {about: 'fraction is left after … y'}
  f:
given:
  T: 1.28*10^9
  t: 4.0*10^9
find: f
formulas:
  f1: f = (1/2)^(t/T)
