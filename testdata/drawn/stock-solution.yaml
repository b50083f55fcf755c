statement: How many mL of {{c_0}} HCl make {{V}} of {{c}} HCl?
quantities:
  c_0: {about: the concentration, unit: M}
  c: {about: the concentration, unit: M}
  V: {about: the volume, unit: mL}
  V_0: {about: the volume, unit: mL}
given:
  c_0: 12.0 M
  c: 1.50 M
  V: 400 mL
find: V_0
formulas:
  f1: c_0*V_0 = c*V
