statement: >-
  Methane gives {{H}}; its molar mass is {{M}}. How much heat is released by {{m}}?
quantities:
  'H': {about: 'the molar heat', unit: 'kJ/mol'}
  'M': {about: 'the molar mass', unit: 'g/mol'}
  'm': {about: 'the mass', unit: 'g'}
  'Q': {about: 'the heat released', unit: 'kJ'}
given:
  H: 890 kJ/mol
  M: 16 g/mol
  m: 40 g
find: [Q]
formulas:
  f0: 'Q = H*m/M'
