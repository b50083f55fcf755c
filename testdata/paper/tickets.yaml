title: Tickets for a play
statement: A school sold {{N}} tickets and took {{S}} dollars. An adult's ticket cost {{p}} dollars and a child's {{q}}. How many of each were sold?
quantities:
  N: the number of tickets
  S: the takings
  p: the price for an adult
  q: the price for a child
  a: the number of adult tickets
  c: the number of child tickets
given: {N: 137, S: 1261, p: 13, q: 5}
find: [a, c]
formulas:
  count: a + c = N
  money: p*a + q*c = S
