title: A week's pay
statement: Sam earns {{r}} dollars an hour for {{h}} hours, and time and a half for {{o}} more. Tax takes {{p}}. What is left?
quantities:
  r: the hourly rate
  h: the ordinary hours
  o: the overtime hours
  p: {about: the tax rate, unit: '%'}
  G: the gross pay
  N: the pay after tax
given: {r: 17.6, h: 38, o: 6, p: 22%}
find: N
formulas:
  gross: G = r*h + 1.5*r*o
  net: N = G*(1 - p)
