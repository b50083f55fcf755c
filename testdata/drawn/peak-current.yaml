statement: Find the peak current in an {{P}} heater on {{U}} AC.
quantities:
  P: {about: the power, unit: W}
  U: {about: the voltage, unit: V}
  I: {about: the current}
  I_max: {about: the current, unit: A}
given:
  P: 800 W
  U: 230 V
find: I_max
formulas:
  electric-power: {formula: I = P/U, about: electric power}
  f1: I_max = I*sqrt(2)
