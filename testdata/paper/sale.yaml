title: A coat in a sale
statement: A coat costs {{P}} euros. It is reduced by {{r}}, and then a fee of {{f}} euros is added for delivery. What is paid?
quantities:
  P: the full price
  r: {about: the reduction, unit: '%'}
  f: the delivery fee
  S: the sale price
  T: the total paid
given: {P: 184, r: 35%, f: 7.5}
find: T
formulas:
  sale: S = P*(1 - r)
  total: T = S + f
