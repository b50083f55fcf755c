statement: The enthalpies of formation of butane, CO2 and steam are -126, -393.5 and {{H_3}}. Find the enthalpy of combustion of butane. Take $H_{1} = {{H_1}}$, $H_{2} = {{H_2}}$.
quantities:
  H_1: {about: the energy per mole, unit: kJ/mol}
  H_2: {about: the energy per mole, unit: kJ/mol}
  H_3: {about: the energy per mole, unit: kJ/mol}
  ΔH: {about: the energy per mole, unit: kJ/mol}
given:
  H_1: -126 kJ/mol
  H_2: -393.5 kJ/mol
  H_3: -241.8 kJ/mol
find: ΔH
formulas:
  f1: ΔH = 4*H_2 + 5*H_3 - H_1
