statement: Argon-37 ({{m_Ar}}) captures an electron and becomes chlorine-37 ({{m_Cl}}). Write the reaction and find the energy set free.
quantities:
  m_Ar: {unit: u}
  m_Cl: {unit: u}
  c: {unit: m/s}
  Δm: {unit: u}
  E: {unit: MeV}
given: {m_Ar: 36.966776, m_Cl: 36.965903, c: 2.998e8}
find: E
formulas:
  defect: Δm = m_Ar - m_Cl
  energy: E = Δm c^2
