statement: Three cars cost \${{c_1}} in all. After rises of 8%, 5% and 12% they cost \${{c_2}}. The second cost \${{c_3}} less than the first. Find the three old prices.
quantities:
  x:
  y:
  z:
  c_1: {about: 'three cars cost … in all'}
  c_2: {about: 'they cost …'}
  c_3: {about: 'the second cost … less than'}
given:
  c_1: 120000
  c_2: 129600
  c_3: 10000
parts:
  - {ask: 'Find $x$.', find: x}
  - {ask: 'Find $y$.', find: y}
  - {ask: 'Find $z$.', find: z}
formulas:
  f1: x + y + z = c_1
  f2: 1.08*x + 1.05*y + 1.12*z = c_2
  f3: y = x - c_3
