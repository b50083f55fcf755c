statement: 'N2 + 2O2 → 2NO2 has ΔH = {{ΔH_1}}, and 2NO + O2 → 2NO2 has ΔH = {{ΔH_2}}. Find the enthalpy of formation of NO.'
quantities:
  ΔH: {about: the energy}
  ΔH_1: {about: the energy, unit: kJ}
  ΔH_2: {about: the energy, unit: kJ}
  n: {about: the amount of substance, unit: mol}
  ΔH_f: {about: the energy per mole, unit: kJ/mol}
given:
  ΔH_1: 66.4 kJ
  ΔH_2: -114.1 kJ
  n: 2 mol
find: ΔH_f
formulas:
  f1: ΔH = ΔH_1 - ΔH_2
  f2: ΔH_f = ΔH/n
