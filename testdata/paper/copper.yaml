title: A copper wire
statement: A copper wire {{l}} long and {{d}} thick carries {{I}}. Its resistivity is {{rho}}. Find the voltage across it.
quantities:
  l: {about: the length of the wire, unit: m}
  d: {about: the diameter of the wire, unit: mm}
  I: {about: the current, unit: A}
  rho: {about: the resistivity of copper, unit: ohm*m}
  S: {about: the cross-sectional area, unit: mm^2}
  R: {about: the resistance, unit: ohm}
  U: {about: the voltage across the wire, unit: V}
given: {l: 46 m, d: 1.4 mm, I: 6.5 A, rho: 1.7e-8 ohm*m}
find: U
formulas:
  section: S = pi*d^2/4
  resistance: R = rho*l/S
  ohm: U = I*R
