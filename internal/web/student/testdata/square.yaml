title: The square of a sum
topic: algebra
statement: Complete the identity.
fill:
  template: (x+3)^2 = x^2 + ?1 x + ?2
  blanks: [6, 9]
