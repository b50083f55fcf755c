statement: £2500 is invested at 4% compound interest a year. Find the interest after 3 years.
quantities:
  P: the principal
  r: the yearly rate
  n: the number of years
  A: the final amount
  I: the interest
given: {P: 2500, r: 0.04, n: 3}
find: I
formulas:
  amount: A = P*(1 + r)^n
  interest: I = A - P
