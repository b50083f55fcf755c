statement: A car goes {{e}}. Its fuel has a density of {{rho}} and is {{w}} carbon. What mass of CO2 comes from a trip of {{d}}?
quantities:
  e: {unit: mi/gal}
  d: {unit: mi}
  rho: {unit: g/mL}
  w: {unit: '%'}
  V: {about: the volume of fuel, unit: gal}
  m: {about: the mass of fuel, unit: g}
  m(C): {unit: g}
  n: {about: the amount of carbon, unit: mol}
  m(CO2): {unit: g}
given: {e: 32.0, d: 400, rho: 0.750, w: 85.0}
find: m(CO2)
formulas:
  fuel: V = d/e
  mass: m = rho V
  carbon: m(C) = w m
  amount: n = m(C)/M(C)
  dioxide: m(CO2) = n M(CO2)
