title: Salt freezing
statement: "{{m}} of calcium chloride is dissolved in {{m_w}} of water. Find the freezing point."
quantities:
  "m": {about: mass of salt, unit: "g"}
  "M": {about: molar mass, unit: "g/mol"}
  "m_w": {about: mass of water, unit: "g"}
  "n": {about: amount, unit: "mol"}
  "b": {about: molality, unit: "mol/kg"}
  "i": {about: particles per unit, unit: "1"}
  "K_f": {about: cryoscopic constant, unit: "K*kg/mol"}
  "ΔT": {about: depression, unit: "K"}
  "T_0": {about: freezing point of water, unit: "°C"}
  "T_f": {about: freezing point, unit: "°C"}
given:
  m: 12.5 g
  M: 111 g/mol
  m_w: 240 g
  i: 3
  K_f: 1.86
  T_0: 0 °C
find: [T_f]
formulas:
  amount: "n = m/M"
  molality: "b = n/m_w"
  depression: "ΔT = i*K_f*b"
  point: "T_f = T_0 - ΔT"
