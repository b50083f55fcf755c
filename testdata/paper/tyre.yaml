title: Gas in a bottle
statement: A bottle of {{V}} holds nitrogen at {{p}} and {{t}}. Its molar mass is {{M}}. Find the mass of the gas.
quantities:
  V: {about: the volume, unit: L}
  p: {about: the pressure, unit: kPa}
  t: {about: the temperature, unit: °C}
  M: {about: the molar mass, unit: g/mol}
  m: {about: the mass of the gas, unit: g}
given: {V: 12 L, p: 480 kPa, t: 21 °C, M: 28 g/mol}
find: m
formulas:
  gas: p*V = m*8.314*t/M
