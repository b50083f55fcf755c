statement: '{{m}} of a compound lowers the freezing point of {{m_s}} of benzene by 2.90 °C. K_f is {{K_f}}. Find the molar mass.'
quantities:
  m: {about: the mass, unit: g}
  m_s: {about: the mass, unit: g}
  ΔT: {about: the change of temperature, unit: K}
  K_f: {about: the colligative constant, unit: 'K·kg/mol'}
  M: {about: the molar mass, unit: g/mol}
  b: {about: the molality}
  n: {about: the amount of substance}
given:
  m: 1.20 g
  m_s: 12.0 g
  ΔT: 2.90 K
  K_f: '5.12 K·kg/mol'
find: M
formulas:
  freezing-point: {formula: ΔT = K_f*b, about: the shift of a freezing or boiling point}
  f1: n = b*m_s
  amount-by-mass: {formula: M = m/n, about: the amount of substance from its mass}
