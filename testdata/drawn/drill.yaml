statement: A steel pipe {{l}} long, as stiff as a rod {{d}} in diameter, holds {{h}} of pipe at {{mu}} and a bit of {{m}}. Young's modulus is {{E}}. Find the stretch. Take $g = {{g}}$.
quantities:
  l: {about: the length, unit: m}
  d: {about: the diameter, unit: cm}
  h: {about: the length, unit: km}
  mu: {about: the mass per unit length, unit: kg/m}
  m: {about: the mass, unit: kg}
  E: {about: the Young modulus, unit: Pa}
  F: {about: the force}
  g: {about: the acceleration of free fall, unit: m/s^2}
  S: {about: the area}
  x: {about: the extension, unit: mm}
given:
  l: 5.00 m
  d: 6.00 cm
  h: 2.50 km
  mu: 18.0 kg/m
  m: 120 kg
  E: 2.10*10^11 Pa
  g: 9.8 m/s^2
find: x
formulas:
  f1: F = (mu*h + m)*g
  circle-area-by-diameter:
    formula: S = pi*d^2/4
    about: the area of a circle from its diameter
  stretch: {formula: x = F*l/(E*S), about: the stretch of a rod}
