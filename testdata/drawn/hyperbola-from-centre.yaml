statement: A hyperbola has centre ({{h}}, {{k}}), a vertex at ({{x_V}}, {{k}}) and a focus at ({{x_F}}, {{k}}). Find its equation.
quantities:
  x_V:
  x_F:
  k:
  h:
  a: the distance from the centre to a vertex
  c: the distance from the centre to a focus
  b: {where: b > 0}
  x:
  y: {form: (x - h)^2/p - (y - k)^2/q = 1, where: y > k}
given: {h: 3, k: 1, x_V: 7, x_F: 3 + sqrt(21), x: any}
find: y
formulas:
  vertex: a = x_V - h
  focus: c = x_F - h
  axes: c^2 = a^2 + b^2
  hyperbola: (x - h)^2/a^2 - (y - k)^2/b^2 = 1
