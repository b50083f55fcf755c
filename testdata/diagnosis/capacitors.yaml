title: Capacitors
statement: Capacitors of {{C_1}} and {{C_2}} are in series across {{U}}. Find their charge and their energy.
quantities:
  C_1: {about: first, unit: uF}
  C_2: {about: second, unit: uF}
  C: {about: total, unit: uF}
  U: {about: voltage, unit: V}
  q: {about: charge, unit: uC}
  W: {about: energy, unit: mJ}
given: {C_1: 4.7, C_2: 2.2, U: 24}
find: [q, W]
formulas:
  series: 1/C = 1/C_1 + 1/C_2
  charge: q = C U
  energy: W = q U/2
