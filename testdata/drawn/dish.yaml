statement: A dish {{d}} across gets a signal whose peak field is {{E}}. Take $c = {{c}}$, $\varepsilon_{0} = {{epsilon_0}}$.
quantities:
  d: {about: the diameter, unit: m}
  E: {about: the electric field strength, unit: µV/m}
  S: {about: the area, unit: m^2}
  I: {about: the intensity}
  c: {about: the speed of light, unit: m/s}
  epsilon_0: {about: the permittivity of free space, unit: F/m}
  P_1: {about: the power}
  P_2: {about: the power}
given:
  d: 3.00 m
  E: 6.00 µV/m
  S: 2.00*10^13 m^2
  c: 3.00e8 m/s
  epsilon_0: 8.85e-12 F/m
parts:
  - {ask: Find the intensity., find: I}
  - {ask: Find the power that the dish gets., find: P_1}
  - {ask: 'The satellite covers {{S}}. What power does it send?', find: P_2}
formulas:
  wave-intensity:
    formula: I = c*epsilon_0*E^2/2
    about: a wave's intensity from its electric field
  f1: P_1 = I*pi*d^2/4
  intensity: {formula: P_2 = I*S, about: intensity}
