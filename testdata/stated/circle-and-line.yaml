title: A circle and a line
statement: Solve it.
quantities:
  x: {about: abscissa, where: x > 0}
  y: ordinate
find: [x, y]
stated: [x^2 + y^2 = 25, y = x + 1]
