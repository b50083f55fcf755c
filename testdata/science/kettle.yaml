statement: A 2.2 kW kettle heats 1.5 kg of water from 18 °C to 100 °C with an efficiency of 85%. c = 4200 J/(kg K). How long does it take?
quantities:
  P: {about: the power, unit: W}
  m: {about: the mass of water, unit: kg}
  c: {about: specific heat capacity, unit: J/(kg*K)}
  T_1: {about: the initial temperature, unit: °C}
  T_2: {about: the final temperature, unit: °C}
  eta: {about: the efficiency, unit: 1}
  Q: {about: the heat taken by the water, unit: J}
  t: {about: the time, unit: s}
given: {P: 2.2 kW, m: 1.5, c: 4200, T_1: 18, T_2: 100, eta: 0.85}
find: t
formulas:
  heat: Q = m*c*(T_2 - T_1)
  time: eta*P*t = Q
