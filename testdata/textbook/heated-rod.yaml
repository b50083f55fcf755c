title: A heated copper rod
statement: A copper rod of mass {{m}} and length {{L_0}} at {{T_1}} takes in {{Q}}. Find its final temperature and how much it lengthens.
quantities:
  m: {about: mass, unit: kg}
  c: {about: specific heat, unit: J/(kg*K)}
  Q: {about: heat, unit: J}
  L_0: {about: length, unit: m}
  alpha: {about: expansion coefficient, unit: 1/K}
  T_1: {about: first temperature, unit: °C}
  T_2: {about: final temperature, unit: °C}
  ΔT: {about: rise in temperature, unit: K}
  ΔL: {about: extension, unit: mm}
given: {m: 1.2 kg, c: 385, Q: 36 kJ, L_0: 2.5 m, alpha: 1.7e-5, T_1: 18 °C}
find: [T_2, ΔL]
formulas:
  heat: "Q = m*c*ΔT"
  rise: "ΔT = T_2 - T_1"
  expand: "ΔL = alpha*L_0*ΔT"
