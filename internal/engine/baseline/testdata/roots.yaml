title: More formulas than one solution needs
statement: Find the roots of $ax^2 + bx + c = 0$.
quantities: {a: a coefficient, b: a coefficient, c: a coefficient, D: the discriminant, x_1: a root, x_2: a root}
given: {a: 3, b: -15, c: -42}
find: [x_1, x_2]
interchangeable: [[x_1, x_2]]
formulas:
  discriminant: D = b^2 - 4*a*c
  plus: x_1 = (-b + sqrt(D))/(2*a)
  minus: x_2 = (-b - sqrt(D))/(2*a)
  sum: x_1 + x_2 = -b/a
  product: x_1*x_2 = c/a
