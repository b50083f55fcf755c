title: A camera flash
statement: A capacitor of {{C}} is charged to {{U}} and emptied through a lamp in {{t}}. Find the mean power.
quantities:
  C: {about: the capacitance, unit: µF}
  U: {about: the voltage, unit: V}
  t: {about: the time of the flash, unit: ms}
  W: {about: the energy stored, unit: J}
  P: {about: the mean power, unit: W}
given: {C: 180 µF, U: 310 V, t: 2.3 ms}
find: P
formulas:
  energy: W = C*U^2/2
  power: P = W/t
