title: The mass of a steel rod
statement: A steel rod is {{d}} across and {{l}} long. Steel has a density of {{rho}}. Find the mass of the rod.
quantities:
  d: {about: the diameter of the rod, unit: cm}
  l: {about: the length of the rod, unit: cm}
  rho: {about: the density of steel, unit: g/cm^3}
  V: {about: the volume of the rod, unit: cm^3}
  m: {about: the mass of the rod, unit: g}
given: {d: 2.6 cm, l: 45 cm, rho: 7.8 g/cm^3}
find: m
formulas:
  volume: V = pi*d^2*l/4
  density: rho = m/V
