title: Two trucks couple
statement: A truck of mass {{m_A}} moving at {{u}} runs into one of mass {{m_B}} at rest, and they couple. Find their speed, and the kinetic energy lost.
quantities:
  m_A: {about: the mass of the moving truck, unit: kg}
  m_B: {about: the mass of the truck at rest, unit: kg}
  u: {about: the speed before the collision, unit: m/s}
  w: {about: the common speed after the collision, unit: m/s}
  L: {about: the kinetic energy lost, unit: J}
given: {m_A: 3200 kg, m_B: 1900 kg, u: 2.7 m/s}
find: [w, L]
formulas:
  momentum: m_A*u = (m_A + m_B)*w
  loss: L = m_A*u^2/2 - (m_A + m_B)*w^2/2
