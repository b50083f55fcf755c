title: Two capacitors in series
statement: Capacitors of {{C_1}} and {{C_2}} are in series across {{U}}. Find the stored energy and the voltage across the first.
quantities:
  C_1: {about: first capacitance, unit: µF}
  C_2: {about: second capacitance, unit: µF}
  U: {about: supply voltage, unit: V}
  C: {about: total capacitance, unit: µF}
  Q: {about: charge, unit: µC, aliases: [q]}
  U_1: {about: voltage across the first, unit: V}
  U_2: {about: voltage across the second, unit: V}
  W: {about: energy, unit: J}
given: {C_1: 4.7 µF, C_2: 2.2 µF, U: 12 V}
find: [W, U_1]
formulas:
  series: "1/C = 1/C_1 + 1/C_2"
  charge: "Q = C*U"
  first: "Q = C_1*U_1"
  second: "Q = C_2*U_2"
  loop: "U = U_1 + U_2"
  energy: "W = C*U^2/2"
