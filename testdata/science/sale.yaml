statement: After a 15% discount a coat costs $68. Find the original price and the saving.
quantities:
  S: the sale price
  r: the discount in per cent
  P: the original price
  D: the saving
given: {S: 68, r: 15}
find: [P, D]
formulas:
  price: S = P*(1 - r/100)
  saving: D = P - S
