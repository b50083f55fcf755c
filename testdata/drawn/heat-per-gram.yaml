statement: The enthalpies of formation of C2H6, CO2 and steam are {{H_1}}, {{H_2}} and {{H_3}}. Find the enthalpy of burning one gram of ethane.
quantities:
  H_1: {unit: kJ/mol}
  H_2: {unit: kJ/mol}
  H_3: {unit: kJ/mol}
  ΔH: {about: the enthalpy of combustion, unit: kJ/mol}
  q: {about: the heat per gram, unit: kJ/g}
given: {H_1: -84.0, H_2: -393.5, H_3: -241.8}
find: q
formulas:
  hess: ΔH = 2H_2 + 3H_3 - H_1
  gram: q = ΔH/M(C2H6)
