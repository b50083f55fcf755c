title: Hidden quadratic
statement: Solve 4^x - 6·2^x - 16 = 0. You may put u = 2^x.
quantities: {x: the unknown, u: {about: 2 to the x, where: u > 0}}
find: x
stated: ["4^x - 6*2^x - 16 = 0"]
formulas:
  sub: "u = 2^x"
  quad: "u^2 - 6*u - 16 = 0"
