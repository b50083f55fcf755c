statement: 25.0 mL of NaOH is neutralised by 18.4 mL of 0.150 mol/L sulfuric acid. Find the concentration of the NaOH.
quantities:
  V_a: {about: the volume of acid, unit: mL}
  V_b: {about: the volume of NaOH, unit: mL}
  c_a: {about: the concentration of acid, unit: mol/L}
  c_b: {about: the concentration of NaOH, unit: mol/L}
  n_a: {about: moles of H2SO4, unit: mol}
  n_b: {about: moles of NaOH, unit: mol}
given: {V_a: 18.4, V_b: 25.0, c_a: 0.150}
find: c_b
formulas:
  acid: n_a = c_a*V_a
  ratio: n_b = 2*n_a
  base: c_b = n_b/V_b
