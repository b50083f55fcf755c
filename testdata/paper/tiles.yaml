title: Tiling a floor
statement: A floor is {{a}} by {{b}}. One box of tiles covers {{s}} and costs {{p}} pounds. What do the tiles cost, if only whole boxes are sold?
quantities:
  a: {about: the length of the floor, unit: m}
  b: {about: the width of the floor, unit: m}
  s: {about: the area that one box covers, unit: m^2}
  p: {about: the price of a box, unit: 1}
  S: {about: the area of the floor, unit: m^2}
  n: {about: the number of boxes, unit: 1, integer: true}
  C: {about: the total cost, unit: 1}
given: {a: 5.4 m, b: 3.7 m, s: 1.5 m^2, p: 23}
find: C
formulas:
  area: S = a*b
  boxes: n = ceil(S/s)
  cost: C = n*p
