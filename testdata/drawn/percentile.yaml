topic: statistics
statement: Of {{n}} ages, {{b}} are below 36 and {{e}} equal it. Find the percentile of 36.
quantities:
  n: {about: 'of … ages'}
  b: {about: '… are below'}
  e: {about: '… equal it'}
  P:
given:
  n: 40
  b: 14
  e: 2
find: P
formulas:
  f1: P = (b + e/2)/n*100
