title: A triangular sail
statement: Two sides of a sail are $a = {{a}}$ and $b = {{b}}$, and the angle between them is $\gamma = {{gamma}}$. Find its area.
quantities:
  a: the base
  b: the other side
  gamma: {about: the angle between them, unit: deg}
  h: the height
  m: the midline that is parallel to the base
  S: the area
given:
  a: {one_of: [7, 9, 11, 13]}
  b: {one_of: [17, 19, 23, 29]}
  gamma: 30 deg
find: S
formulas:
  height: h = b/2
  area: S = a*h/2
