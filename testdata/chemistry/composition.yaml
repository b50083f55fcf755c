statement: Find the percentage of nitrogen in ammonium sulfate, (NH4)2SO4.
quantities: {M: {unit: g/mol, about: the molar mass}, w: {unit: '%', about: the mass fraction of nitrogen}}
find: w
formulas:
  molar: M = M((NH4)2SO4)
  fraction: w = 2 M(N)/M
