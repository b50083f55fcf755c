statement: A 1200 kg truck at 5 m/s hits a 800 kg truck at rest and they couple. Find their speed and the kinetic energy lost.
quantities:
  m_1: {about: mass of the first truck, unit: kg}
  m_2: {about: mass of the second truck, unit: kg}
  v_1: {about: speed of the first truck before, unit: m/s}
  v: {about: the common final speed, unit: m/s}
  Q: {about: the kinetic energy lost, unit: J}
given: {m_1: 1200, m_2: 800, v_1: 5}
find: [v, Q]
formulas:
  momentum: m_1*v_1 = (m_1 + m_2)*v
  loss: Q = m_1*v_1^2/2 - (m_1 + m_2)*v^2/2
