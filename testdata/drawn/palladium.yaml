topic: statistics
statement: '{{m_1}} of hydrogen atoms is dissolved in {{m_2}} of palladium, and the density is {{rho}}.'
quantities:
  n: {about: the amount of substance}
  m_1: {about: the mass, unit: g}
  m_2: {about: the mass, unit: g}
  rho: {about: the density, unit: g/cm^3}
  V: {about: the volume}
  c: {about: the concentration, unit: mol/L}
  w: {unit: '%'}
given:
  m_1: 0.90 g
  m_2: 200 g
  rho: 10.8 g/cm^3
parts:
  - {ask: Find the molarity., find: c}
  - {ask: Find the percent by mass., find: w}
formulas:
  f1: V = (m_1 + m_2)/rho
  f2: n = m_1/M(H)
  concentration: {formula: c = n/V, about: molar concentration}
  f3: w = m_1/(m_1 + m_2)
