title: A trigonometric equation
statement: Solve 2 sin²x + 3 cos x = 3 for 0 < x < π. You may put t = cos x.
quantities:
  x: {about: the angle, where: x > 0 and x < pi}
  t: {about: cos x, where: t < 1}
find: x
stated: ["2*sin(x)^2 + 3*cos(x) = 3"]
formulas:
  sub: "t = cos(x)"
  quad: "2*t^2 - 3*t + 1 = 0"
