statement: An ideal refrigerator is at {{T_c}} inside, and has a coefficient of performance of {{COP}}. How warm is its hot side?
quantities:
  T_c: {about: the temperature, unit: '°C'}
  COP: {about: 'coefficient of performance of …'}
  T_h: {about: the temperature, unit: K}
given:
  T_c: -15.0 °C
  COP: 6.00
find: T_h
formulas:
  f1: COP = T_c/(T_h - T_c)
