statement: The world uses {{E}} a year, and a bomb gives {{E_1}}. How many bombs would supply a year?
quantities:
  E: {about: the energy, unit: J}
  E_1: {about: the energy, unit: J}
  N:
given:
  E: 5*10^20 J
  E_1: 3.8*10^16 J
find: N
formulas:
  f1: N = E/E_1
