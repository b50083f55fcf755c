statement: What mass of oxide comes from burning {{m}} of magnesium? Find its molar mass first.
quantities: {m: {unit: g, about: the mass of magnesium}, n: {unit: mol}, M: {unit: g/mol, about: the molar mass of the oxide}, m_2: {unit: g, about: the mass of oxide}}
given: {m: 7.2}
find: [M, m_2]
formulas:
  molar: M = M(MgO)
  amount: n = m/M(Mg)
  mass: m_2 = n M
