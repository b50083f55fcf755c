title: An electron gun
quantities:
  e: {unit: C}
  U: {unit: V, aliases: [V]}
  E: {unit: J}
  t: {about: the cathode's temperature, unit: °C}
  x:
given: {e: 1.6e-19, U: 400, t: 100, x: 8}
find: E
formulas:
  energy: E = e*U
