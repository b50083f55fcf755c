statement: The ellipse $x^2/a^2 + y^2/b^2 = 1$ turns about the x-axis. Find the volume by shells.
quantities:
  x: {of: y, is: a sqrt(1 - y^2/b^2)}
  a: {where: a > 0}
  b: {where: b > 0}
given: {a: any, b: any}
find: V
formulas:
  shells: V = ∫_0^b 2 pi y 2x(y) dy
