title: A fence
statement: A field is {{a}} by {{b}}. Fencing comes in rolls of {{l}}. How many rolls go round it?
quantities:
  a: {about: the length of the field, unit: m}
  b: {about: the width of the field, unit: m}
  l: {about: the length of a roll, unit: m}
  P: {about: the perimeter of the field, unit: m}
  n: {about: the number of rolls, unit: 1, integer: true}
given: {a: 83 m, b: 47 m, l: 25 m}
find: n
formulas:
  perimeter: P = 2*(a + b)
  rolls: n = ceil(P/l)
