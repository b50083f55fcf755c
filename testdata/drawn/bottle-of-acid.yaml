topic: statistics
statement: A {{V}} bottle holds {{m}} of HCl. Find the molarity.
quantities:
  n: {about: the amount of substance}
  V: {about: the volume, unit: L}
  m: {about: the mass, unit: g}
  c: {about: the concentration, unit: mol/L}
given:
  V: 2.50 L
  m: 730.0 g
find: c
formulas:
  f1: n = m/M(HCl)
  concentration: {formula: c = n/V, about: molar concentration}
