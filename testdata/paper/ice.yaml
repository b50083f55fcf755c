title: Melting ice
statement: How much heat turns {{m}} of ice at 0 °C into water at {{t}}? The latent heat is {{lambda}} and the specific heat of water {{c}}.
quantities:
  m: {about: the mass of the ice, unit: kg}
  t: {about: the final temperature, unit: °C, difference: true}
  lambda: {about: the latent heat of fusion, unit: J/kg}
  c: {about: the specific heat capacity of water, unit: J/(kg*K)}
  Q_1: {about: the heat that melts the ice, unit: J}
  Q_2: {about: the heat that warms the water, unit: J}
  Q: {about: the total heat, unit: J}
given: {m: 0.35 kg, t: 23 °C, lambda: 334 kJ/kg, c: 4180 J/(kg*K)}
find: Q
formulas:
  melt: Q_1 = lambda*m
  warm: Q_2 = c*m*t
  total: Q = Q_1 + Q_2
