title: A decaying sample
statement: A sample with a half-life of {{T}} has an activity of {{A_0}}. What is its activity after {{t}}?
quantities:
  T: {about: the half-life, unit: h}
  A_0: {about: the initial activity, unit: Bq}
  t: {about: the time that passes, unit: h}
  A: {about: the final activity, unit: Bq}
given: {T: 6 h, A_0: 880 Bq, t: 21 h}
find: A
formulas:
  decay: A = A_0*2^(-t/T)
