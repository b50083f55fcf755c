statement: One angle of a right triangle is {{A}}. Find the other acute angle.
quantities:
  A: {about: 'a right triangle is …', unit: '°'}
  B: {unit: '°'}
given:
  A: 38°
find: B
formulas:
  f1: A + B + 90° = 180°
