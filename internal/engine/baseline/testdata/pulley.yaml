title: Two equations that must be solved together
statement: Find $a$ and $T$.
quantities:
  m_1: {about: the heavier mass, unit: kg}
  m_2: {about: the lighter mass, unit: kg}
  g: {about: the acceleration of free fall, unit: m/s^2}
  a: {about: the acceleration, unit: m/s^2}
  T: {about: the tension, unit: N}
given: {m_1: 2.8, m_2: 1.3, g: 9.8}
find: [a, T]
formulas:
  heavy: m_1*g - T = m_1*a
  light: T - m_2*g = m_2*a
