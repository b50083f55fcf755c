statement: What mass of CO2 (44 g/mol) comes from heating 35 g of CaCO3 (100 g/mol)?
quantities:
  m_1: {about: the mass of CaCO3, unit: g}
  M_1: {about: the molar mass of CaCO3, unit: g/mol}
  M_2: {about: the molar mass of CO2, unit: g/mol}
  n: {about: the amount, unit: mol}
  m_2: {about: the mass of CO2, unit: g}
given: {m_1: 35, M_1: 100, M_2: 44}
find: m_2
formulas:
  moles: n = m_1/M_1
  mass: m_2 = n*M_2
