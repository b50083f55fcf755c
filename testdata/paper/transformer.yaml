title: A transformer
statement: A transformer has {{N_1}} turns on its primary and {{N_2}} on its secondary. It is fed with {{U_1}}, and a load of {{R}} is on the secondary. Find the primary current.
quantities:
  N_1: {about: the turns of the primary, unit: 1}
  N_2: {about: the turns of the secondary, unit: 1}
  U_1: {about: the primary voltage, unit: V}
  U_2: {about: the secondary voltage, unit: V}
  R: {about: the resistance of the load, unit: ohm}
  I_1: {about: the primary current, unit: A}
given: {N_1: 1150, N_2: 90, U_1: 230 V, R: 7.5 ohm}
find: I_1
formulas:
  ratio: U_1/U_2 = N_1/N_2
  power: U_1*I_1 = U_2^2/R
