statement: A gas at 27 °C and 150 kPa fills 2.4 L. It is squeezed to 0.9 L and warms to 87 °C. Find the new pressure.
quantities:
  p_1: {about: the initial pressure, unit: kPa}
  p_2: {about: the final pressure, unit: kPa}
  V_1: {unit: L}
  V_2: {unit: L}
  T_1: {about: the initial temperature, unit: K}
  T_2: {about: the final temperature, unit: K}
given: {p_1: 150, V_1: 2.4, V_2: 0.9, T_1: 27 °C, T_2: 87 °C}
find: p_2
formulas:
  gas: p_1*V_1/T_1 = p_2*V_2/T_2
