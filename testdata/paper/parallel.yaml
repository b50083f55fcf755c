title: Two lamps in parallel
statement: Lamps of {{R_1}} and {{R_2}} are joined in parallel across {{U}}. Find the current from the supply.
quantities:
  R_1: {about: the resistance of the first lamp, unit: ohm}
  R_2: {about: the resistance of the second lamp, unit: ohm}
  R: {about: the total resistance, unit: ohm}
  U: {about: the voltage of the supply, unit: V}
  I: {about: the current from the supply, unit: A}
given: {R_1: 14 ohm, R_2: 22 ohm, U: 12 V}
find: I
formulas:
  parallel: 1/R = 1/R_1 + 1/R_2
  ohm: I = U/R
