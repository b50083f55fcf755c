title: Hydrogen from magnesium
statement: What volume of hydrogen, at {{V_m}}, does {{m}} of magnesium ({{M}}) give with acid?
quantities:
  m: {about: the mass of magnesium, unit: g}
  M: {about: the molar mass of magnesium, unit: g/mol}
  V_m: {about: the molar volume, unit: L/mol}
  n: {about: the amount of magnesium, unit: mol}
  V: {about: the volume of hydrogen, unit: L}
given: {m: 4.1 g, M: 24.3 g/mol, V_m: 24 L/mol}
find: V
formulas:
  amount: n = m/M
  volume: V = n*V_m
