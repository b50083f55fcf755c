statement: A class has {{x}} girls and {{y}} boys. Find the sample proportion of girls.
quantities:
  x: {about: 'a class has … girls and'}
  y: {about: 'girls and … boys'}
  n:
  p:
given:
  x: 54
  y: 21
find: p
formulas:
  f1: n = x + y
  f2: p = x/n
