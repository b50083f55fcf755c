statement: One plan costs \${{c}} and \${{c_1}} a device, another \${{c_2}} and \${{c_3}} a device. For how many devices do they cost the same?
quantities:
  n:
  c: {about: 'one plan costs … and \'}
  c_1: {about: '… a device'}
  c_2: {about: 'another … and \'}
  c_3: {about: '… a device'}
given:
  c: 80
  c_1: 45
  c_2: 110
  c_3: 35
find: n
formulas:
  f1: c + c_1*n = c_2 + c_3*n
