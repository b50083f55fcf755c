statement: In year A, 19 Blues and {{a}} Greens stand for election, and in year B, 11 Blues and {{b}} Greens. Find the probability that a Green stands in year A.
quantities:
  a: {about: 'blues and … Greens stand'}
  b: {about: 'blues and … Greens'}
  P: {about: the probability}
given:
  a: 14
  b: 22
find: P
formulas:
  f1: P = a/(a + b)
