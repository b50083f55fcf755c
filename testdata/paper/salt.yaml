title: Making a solution
statement: What mass of sodium chloride ({{M}}) is needed to make {{V}} of a solution of concentration {{c}}?
quantities:
  c: {about: the concentration, unit: mol/L}
  V: {about: the volume of the solution, unit: mL}
  n: {about: the amount of salt, unit: mol}
  M: {about: the molar mass of sodium chloride, unit: g/mol}
  m: {about: the mass of salt, unit: g}
given: {c: 0.35 mol/L, V: 240 mL, M: 58.5 g/mol}
find: m
formulas:
  amount: n = c*V
  mass: m = n*M
