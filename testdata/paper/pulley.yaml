title: Two masses on a pulley
statement: Masses of {{m_1}} and {{m_2}} hang from a light pulley. Find their acceleration. Take g = {{g}}.
quantities:
  m_1: {about: the heavier mass, unit: kg}
  m_2: {about: the lighter mass, unit: kg}
  g: {about: the acceleration of free fall, unit: m/s^2}
  T: {about: the tension, unit: N}
  a: {about: the acceleration, unit: m/s^2}
given: {m_1: 5.3 kg, m_2: 3.1 kg, g: 9.8 m/s^2}
find: a
formulas:
  down: m_1*g - T = m_1*a
  up: T - m_2*g = m_2*a
