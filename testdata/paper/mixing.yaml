title: Warming a bath
statement: '{{m_1}} of water at {{t_1}} is mixed with {{m_2}} at {{t_2}}. Find the final temperature.'
quantities:
  m_1: {about: the mass of the hot water, unit: kg}
  m_2: {about: the mass of the cold water, unit: kg}
  t_1: {about: the temperature of the hot water, unit: °C}
  t_2: {about: the temperature of the cold water, unit: °C}
  t: {about: the final temperature, unit: °C}
given: {m_1: 14 kg, m_2: 37 kg, t_1: 83 °C, t_2: 16 °C}
find: t
formulas:
  balance: m_1*(t_1 - t) = m_2*(t - t_2)
