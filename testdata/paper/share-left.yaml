statement: >-
  A sample of half-life {{T}} waits {{t}}. What fraction remains?
quantities:
  'T': {about: 'the half-life', unit: 'days'}
  't': {about: 'the time', unit: 'days'}
  'f': {about: 'the fraction that remains'}
given:
  T: 8 days
  t: 20 days
find: [f]
formulas:
  f0: 'f = exp(-0.693*t/T)'
