statement: A {{m}} person bounces on a spring platform of stiffness {{k}} with an amplitude of {{A}}.
quantities:
  m: {about: the mass, unit: kg}
  k: {about: the spring constant, unit: N/m}
  A: {about: the amplitude, unit: cm}
  v_max: {about: the greatest speed, unit: m/s}
  E: {about: the energy, unit: J}
given:
  m: 70.0 kg
  k: 1.20*10^6 N/m
  A: 0.300 cm
parts:
  - {ask: Find the greatest speed., find: v_max}
  - {ask: Find the greatest energy in the spring., find: E}
formulas:
  f1: v_max = A*sqrt(k/m)
  f2: E = k*A^2/2
