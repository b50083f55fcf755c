title: A diagonal and an area, rounded
quantities:
  a: {unit: m}
  d: {unit: m, digits: 3}
  S: {unit: m^2, decimals: 1}
given: {a: 2}
find: [d, S]
formulas:
  diagonal: d = a*sqrt(2)
  circle: S = pi*a^2
