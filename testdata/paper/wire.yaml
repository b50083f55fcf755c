title: A heating wire
statement: A wire of resistance {{R}} is joined to a {{U}} supply for {{t}}. How much heat does it give out?
quantities:
  R: {about: the resistance of the wire, unit: ohm}
  U: {about: the supply voltage, unit: V}
  t: {about: the time, unit: min}
  I: {about: the current, unit: A}
  Q: {about: the heat given out, unit: kJ}
given: {R: 46 ohm, U: 230 V, t: 7 min}
find: Q
formulas:
  ohm: I = U/R
  joule: Q = I^2*R*t
