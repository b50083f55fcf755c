title: Simple interest
statement: Omar borrows {{P}} dollars at {{r}} simple interest for {{n}} years, and repays in equal monthly parts. How much is each?
quantities:
  P: {about: the sum borrowed, unit: 1}
  r: {about: the yearly rate, unit: '%'}
  n: {about: the number of years, unit: 1}
  A: {about: the total to repay, unit: 1}
  m: {about: the monthly payment, unit: 1}
given: {P: 5200, r: 7%, n: 3}
find: m
formulas:
  total: A = P*(1 + r*n)
  monthly: m = A/(12*n)
