title: A titration
statement: '{{V_b}} of sodium hydroxide is neutralised by {{V_a}} of sulfuric acid of {{c_a}}. Find the concentration of the alkali.'
quantities:
  V_a: {about: the volume of the acid, unit: mL}
  V_b: {about: the volume of the alkali, unit: mL}
  c_a: {about: the concentration of the acid, unit: mol/L}
  c_b: {about: the concentration of the alkali, unit: mol/L}
  n_a: {about: the amount of acid, unit: mol}
  n_b: {about: the amount of alkali, unit: mol}
given: {V_a: 18.4 mL, V_b: 25 mL, c_a: 0.12 mol/L}
find: c_b
formulas:
  acid: n_a = c_a*V_a
  ratio: n_b = 2*n_a
  alkali: c_b = n_b/V_b
