title: A toy gun
statement: A spring of stiffness {{k}} is compressed by {{x}} and fires a {{m}} ball straight up. How high does the ball rise?
quantities:
  k: {about: the stiffness of the spring, unit: N/m}
  x: {about: the compression, unit: cm}
  m: {about: the mass of the ball, unit: g}
  H: {about: the height reached, unit: m}
given: {k: 260 N/m, x: 7 cm, m: 23 g}
find: H
formulas:
  energy: k*x^2/2 = m*9.8*H
