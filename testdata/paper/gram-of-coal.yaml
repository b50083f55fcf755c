statement: Burning {{m}} of coal warms a calorimeter of {{C}} by {{ΔT}}. How much heat do {{M}} give?
quantities:
  m: {about: the mass of the sample, unit: g}
  M: {about: the whole mass, unit: kg}
  C: {about: the heat capacity, unit: kJ/K}
  ΔT: {about: the rise in temperature, unit: K}
  q: {about: the heat from the sample, unit: kJ}
  Q: {about: the whole heat, unit: kJ}
given: {m: 1.00 g, M: 25 kg, C: 18.5 kJ/K, ΔT: 1.70 K}
find: Q
formulas:
  sample: q = C*ΔT
  whole: Q = q*M/m
