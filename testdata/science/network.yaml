statement: A 4 Ω resistor is in series with a 10 Ω and a 15 Ω resistor in parallel, across 18 V. Find the current from the battery and the power in the 15 Ω resistor.
quantities:
  R_1: {unit: ohm}
  R_2: {unit: ohm}
  R_3: {unit: ohm}
  U: {about: the battery voltage, unit: V}
  R_p: {about: resistance of the parallel pair, unit: ohm}
  R: {about: the total resistance, unit: ohm}
  I: {about: the current from the battery, unit: A}
  U_p: {about: voltage across the parallel pair, unit: V}
  P: {about: the power in the third resistor, unit: W}
given: {R_1: 4, R_2: 10, R_3: 15, U: 18}
find: [I, P]
formulas:
  parallel: 1/R_p = 1/R_2 + 1/R_3
  series: R = R_1 + R_p
  ohm: I = U/R
  pair: U_p = I*R_p
  power: P = U_p^2/R_3
