statement: A rate constant is {{k_1}} at {{T_1}} and {{k_2}} at {{T_2}}. Find the activation energy. Take $R = {{R}}$.
quantities:
  k_1: {about: the frequency, unit: 1/s}
  k_2: {about: the frequency, unit: 1/s}
  T_1: {about: the temperature, unit: K}
  T_2: {about: the temperature, unit: K}
  E: {about: the energy per mole, unit: kJ/mol}
  R: {about: the gas constant, unit: 'J/(mol·K)'}
given:
  k_1: 0.050 1/s
  k_2: 0.120 1/s
  T_1: 290 K
  T_2: 300 K
  R: '8.314 J/(mol·K)'
find: E
formulas:
  f1: E = R*ln(k_2/k_1)/(1/T_1 - 1/T_2)
