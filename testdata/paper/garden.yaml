title: A round lawn
statement: A round lawn is {{C}} around. Seed costs {{p}} dollars a square metre. What does it cost to sow the lawn?
quantities:
  C: the circumference in metres
  p: the price of a square metre
  r: the radius
  S: the area
  K: the cost
given: {C: 47, p: 1.85}
find: K
formulas:
  round: C = 2*pi*r
  area: S = pi*r^2
  cost: K = p*S
