statement: >-
  {{n}} of Na3PO4 is dissolved to make {{V}}. Find the concentration of sodium ions.
quantities:
  'n': {about: 'the amount of Na3PO4', unit: 'mol'}
  'V': {about: 'the volume', unit: 'L'}
  'c': {about: 'the concentration of sodium ions', unit: 'M'}
given:
  n: 0.25 mol
  V: 0.4 L
find: [c]
formulas:
  f0: 'c = 3*n/V'
