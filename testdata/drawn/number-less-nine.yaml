statement: Nine less than a number is {{n_1}}. Find the number.
quantities:
  x: {about: the number}
  n_1: {about: 'than a number is …'}
given:
  n_1: 6
find: x
formulas:
  f1: x - 9 = n_1
