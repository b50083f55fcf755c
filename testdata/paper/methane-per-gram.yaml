statement: >-
  Methane gives {{H}}; its molar mass is {{M}}. How much heat does it give per gram?
quantities:
  'H': {about: 'the molar heat', unit: 'kJ/mol'}
  'M': {about: 'the molar mass', unit: 'g/mol'}
  'q': {about: 'the heat per gram', unit: 'kJ/g'}
given:
  H: 890 kJ/mol
  M: 16 g/mol
find: [q]
formulas:
  f0: 'q = H/M'
