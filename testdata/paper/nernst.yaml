statement: >-
  A cell has electrodes of {{E_c}} and {{E_a}}, n = {{n}} and Q = {{Q}}. Find the cell potential.
quantities:
  'E_c': {about: "the cathode's potential", unit: 'V'}
  'E_a': {about: "the anode's potential", unit: 'V'}
  'n': {about: "the number of electrons"}
  'Q': {about: "the reaction quotient"}
  'k': {about: "the Nernst slope", unit: 'V'}
  'E': {about: "the cell potential", unit: 'V'}
given:
  E_c: 0.34 V
  E_a: -0.76 V
  n: 2
  Q: 1000
  k: 0.0592 V
find: [E]
formulas:
  f0: 'E = E_c - E_a - k/n*lg(Q)'
