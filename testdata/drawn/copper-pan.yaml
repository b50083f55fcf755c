statement: A copper pan has a mass of {{m}}. Take $c = {{c}}$, $\rho = {{rho}}$, $c_{w} = {{c_w}}$.
quantities:
  m: {about: the mass, unit: kg}
  c: {about: the specific heat capacity, unit: 'J/(g·°C)'}
  T_1: {about: the temperature, unit: '°C'}
  T_2: {about: the temperature, unit: '°C'}
  V: {about: the volume, unit: L}
  rho: {about: the density, unit: g/mL}
  c_w: {about: the specific heat capacity, unit: 'J/(g·°C)'}
  C: {about: the heat capacity}
  Q_1: {about: the heat}
  Q_2: {about: the heat}
  m_w: {about: the mass}
given:
  m: 1.20 kg
  c: '0.385 J/(g·°C)'
  T_1: 21.0 °C
  T_2: 95.0 °C
  V: 1.50 L
  rho: 0.997 g/mL
  c_w: '4.184 J/(g·°C)'
parts:
  - {ask: Find its heat capacity., find: C}
  - {ask: 'How much heat takes it from {{T_1}} to {{T_2}}?', find: Q_1}
  - {ask: 'How much if it holds {{V}} of water?', find: Q_2}
formulas:
  f1: C = m*c
  f2: Q_1 = C*(T_2 - T_1)
  density: {formula: m_w = rho*V, about: density}
  f3: Q_2 = Q_1 + m_w*c_w*(T_2 - T_1)
