statement: An ore is {{w}} FeTiO3 by mass, and each mole of that gives one of TiO2. What mass of TiO2 comes from {{m}} of ore?
quantities:
  m: {about: the mass of ore, unit: g}
  w: {about: the mass fraction, unit: '%'}
  m(FeTiO3): {unit: g}
  n(FeTiO3): {unit: mol}
  m(TiO2): {unit: g}
given: {m: 420, w: 85.0}
find: m(TiO2)
formulas:
  share: m(FeTiO3) = w m
  amount: n(FeTiO3) = m(FeTiO3)/M(FeTiO3)
  mass: m(TiO2) = n(FeTiO3) M(TiO2)
