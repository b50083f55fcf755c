title: A trigonometric equation
statement: Solve for an acute angle.
quantities:
  x: {about: the angle, unit: deg, where: 0° < x < 90°}
stated: [2 cos^2 x + 3 sin x = 3]
find: x
