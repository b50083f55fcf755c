statement: Find the heat capacity of {{m}} of copper, in joules and in calories per degree. Take $c = {{c}}$.
quantities:
  m: {about: the mass, unit: lb}
  c: {about: the specific heat capacity, unit: 'J/(g·°C)'}
  C: {about: the heat capacity, unit: J/°C}
given:
  m: 2.00 lb
  c: '0.385 J/(g·°C)'
find: C
formulas:
  f1: C = m*c
