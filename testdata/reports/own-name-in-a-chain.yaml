title: A battery and a load
quantities:
  E: {unit: V}
  I: {unit: A}
  R: {unit: Ω}
  r: {unit: Ω}
given: {I: 0.87 A, R: 4.7 Ω, r: 1.3 Ω}
find: E
formulas:
  loop: E = I*R + I*r
