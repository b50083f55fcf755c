title: A trip
statement: A cart goes for $t = {{t}}$ at $v = {{v}}$, and comes back. How far does it go in all?
picture: {file: trip.svg, alt: A road}
quantities:
  v: speed
  t: time one way
  s: distance one way
  L: whole distance
given:
  v: {one_of: [7, 11, 13]}
  t: 5
find: L
formulas:
  way: s = v t
  round: L = 2 s
