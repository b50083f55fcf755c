title: Binding energy of lithium-7
statement: Find the binding energy per nucleon of lithium-7, whose nucleus has mass {{M}}.
quantities:
  Z: {about: protons, integer: true, unit: "1"}
  A: {about: nucleons, integer: true, unit: "1"}
  N: {about: neutrons, integer: true, unit: "1"}
  m_p: {about: proton mass, unit: u}
  m_n: {about: neutron mass, unit: u}
  M: {about: nuclear mass, unit: u}
  c: {about: speed of light, unit: m/s}
  Δm: {about: mass defect, unit: u}
  E: {about: binding energy, unit: MeV}
  epsilon: {about: binding energy per nucleon, unit: MeV}
given: {Z: 3, A: 7, m_p: 1.00728 u, m_n: 1.00866 u, M: 7.01436 u, c: 2.998e8 m/s}
find: epsilon
formulas:
  neutrons: "N = A - Z"
  defect: "Δm = Z*m_p + N*m_n - M"
  einstein: "E = Δm*c^2"
  per: "epsilon = E/A"
