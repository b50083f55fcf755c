statement: A tyre of {{V}} holds {{n}} of air at {{T}}. Take $R = {{R}}$.
quantities:
  V: {about: the volume, unit: L}
  n: {about: the amount of substance, unit: mol}
  T: {about: the temperature, unit: '°C'}
  V_0: {about: the volume, unit: L}
  P_atm: {about: the pressure, unit: Pa}
  P_g: {about: the pressure}
  'P_{g2}': {about: the pressure}
  P: {about: the pressure}
  R: {about: the gas constant, unit: 'J/(mol·K)'}
  Δn: {about: the amount of substance}
  P_2: {about: the pressure}
given:
  V: 25.0 L
  n: 3.20 mol
  T: 20.0 °C
  V_0: 2.00 L
  P_atm: 1.013*10^5 Pa
  R: '8.31 J/(mol·K)'
parts:
  - {ask: Find its gauge pressure., find: P_g}
  - {ask: 'Find it again after {{V_0}} of air at atmospheric pressure is pumped in.', find: 'P_{g2}'}
formulas:
  ideal-gas: {formula: P*V = n*R*T, about: the ideal gas law}
  partial-pressures: {formula: P_g = P - P_atm, about: 'Dalton''s law'}
  f1: P_atm*V_0 = Δn*R*T
  f2: P_2*V = (n + Δn)*R*T
  f3: {formula: 'P_{g2} = P_2 - P_atm', about: 'Dalton''s law'}
