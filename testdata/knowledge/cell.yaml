title: A cell with two loads
quantities:
  E: {unit: V}
  r: {unit: Ω}
  R_1: {unit: Ω}
  R_2: {unit: Ω}
  I_1: {unit: A}
  I_2: {unit: A}
  U: {about: the voltage across the first load, unit: V}
given: {R_1: 4.5, R_2: 12, I_1: 0.8, I_2: 0.35}
find: [E, U]
formulas:
  first: E = I_1*(R_1 + r)
  second: E = I_2*(R_2 + r)
  ohm: U = I_1*R_1
