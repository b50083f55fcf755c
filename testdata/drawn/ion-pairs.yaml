statement: A particle makes {{N}} ion pairs in a counter, and each takes {{E_1}}. The counter holds {{V}} of a monatomic gas at {{P}} and {{T}}. Take $R = {{R}}$.
quantities:
  N: {about: the number}
  E_1: {about: the energy, unit: eV}
  V: {about: the volume, unit: cm^3}
  P: {about: the pressure, unit: atm}
  T: {about: the temperature, unit: K}
  E: {about: the energy, unit: J}
  ΔT: {about: the change of temperature}
  n: {about: the amount of substance}
  R: {about: the gas constant, unit: 'J/(mol·K)'}
given:
  N: 5000
  E_1: 32.0 eV
  V: 40.0 cm^3
  P: 0.300 atm
  T: 293 K
  R: '8.31 J/(mol·K)'
parts:
  - {ask: 'How many joules does it leave there?', find: E}
  - {ask: 'By how much does that warm the gas?', find: ΔT}
formulas:
  f1: E = N*E_1
  ideal-gas: {formula: P*V = n*R*T, about: the ideal gas law}
  f2: E = 3/2*n*R*ΔT
