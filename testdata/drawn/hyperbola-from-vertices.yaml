statement: A hyperbola has vertices ({{x_1}}, {{k}}) and ({{x_2}}, {{k}}), and a focus at ({{x_F}}, {{k}}). Find its equation.
quantities:
  x_1:
  x_2:
  x_F:
  k:
  h: the x of the centre
  a: the distance from the centre to a vertex
  c: the distance from the centre to a focus
  b: {where: b > 0}
  x:
  y: {form: (x - h)^2/p - (y - k)^2/q = 1, where: y > k}
given: {x_1: 2, x_2: 10, x_F: 11, k: 3, x: any}
find: y
formulas:
  centre: h = (x_1 + x_2)/2
  vertex: a = x_2 - h
  focus: c = x_F - h
  axes: c^2 = a^2 + b^2
  hyperbola: (x - h)^2/a^2 - (y - k)^2/b^2 = 1
