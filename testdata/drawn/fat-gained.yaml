statement: You eat {{E}} in a day, sit for {{t_1}} using {{P_1}}, and sleep for {{t_2}} using {{P_2}}. Fat stores {{q}}. How much fat do you gain?
quantities:
  E: {about: the energy, unit: kJ}
  t_1: {about: the time, unit: h}
  P_1: {about: the power, unit: W}
  t_2: {about: the time, unit: h}
  P_2: {about: the power, unit: W}
  q: {about: the specific latent heat, unit: kJ/g}
  m: {about: the mass, unit: g}
  E_out: {about: the energy}
given:
  E: 11000 kJ
  t_1: 15.0 h
  P_1: 120 W
  t_2: 9.00 h
  P_2: 83 W
  q: 39 kJ/g
find: m
formulas:
  f1: E_out = P_1*t_1 + P_2*t_2
  f2: m = (E - E_out)/q
