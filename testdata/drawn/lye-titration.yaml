statement: '{{V_NaOH}} of a sodium hydroxide solution takes {{V_HCl}} of {{c_HCl}} HCl. Find its concentration, and say whether it is between 3 M and 6 M.'
quantities:
  V_NaOH: {about: the volume, unit: mL}
  V_HCl: {about: the volume, unit: mL}
  c_HCl: {about: the concentration, unit: M}
  c_NaOH: {about: the concentration, unit: M}
  n_HCl: {about: the amount of substance}
  n_NaOH: {about: the amount of substance}
given:
  V_NaOH: 10.00 mL
  V_HCl: 28.4 mL
  c_HCl: 1.50 M
find: c_NaOH
formulas:
  concentration: {formula: n_HCl = c_HCl*V_HCl, about: molar concentration}
  f1: n_NaOH = n_HCl
  f2: {formula: c_NaOH = n_NaOH/V_NaOH, about: molar concentration}
