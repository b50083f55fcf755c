statement: A rock of {{m_1}} seems to be {{m_2}} under water. Take $\rho_{0} = {{rho_0}}$.
quantities:
  m_1: {about: the mass, unit: g}
  m_2: {about: the mass, unit: g}
  rho_0: {about: the density, unit: g/cm^3}
  m: {about: the mass}
  V: {about: the volume}
  rho: {about: the density, unit: g/cm^3}
given:
  m_1: 620 g
  m_2: 390 g
  rho_0: 1.00 g/cm^3
parts:
  - {ask: 'What mass of water does it displace?', find: m}
  - {ask: Find its volume., find: V}
  - {ask: Find its density., find: rho}
formulas:
  f1: m = m_1 - m_2
  density: {formula: V = m/rho_0, about: density}
  f2: {formula: rho = m_1/V, about: density}
