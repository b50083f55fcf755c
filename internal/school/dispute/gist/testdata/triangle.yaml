title: A right triangle
statement: The legs are $a = {{a}}$ and $b = {{b}}$. Find the height to the hypotenuse.
quantities: {a: a leg, b: the other leg, c: {about: the hypotenuse, where: c > 0}, h: the height}
given: {a: 15, b: 20}
find: h
formulas:
  pythagoras: c^2 = a^2 + b^2
  area: c*h = a*b
