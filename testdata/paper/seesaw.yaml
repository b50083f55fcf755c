title: A see-saw
statement: A child of {{m_1}} sits {{l_1}} from the pivot. Where must one of {{m_2}} sit to balance?
quantities:
  m_1: {about: the mass of the first child, unit: kg}
  m_2: {about: the mass of the second child, unit: kg}
  l_1: {about: the distance of the first child, unit: m}
  l_2: {about: the distance of the second child, unit: m}
given: {m_1: 26 kg, m_2: 34 kg, l_1: 1.9 m}
find: l_2
formulas:
  lever: m_1*l_1 = m_2*l_2
