statement: A dollar is worth {{r}} pesos. How many pesos is \${{d}}?
quantities:
  r: {about: 'a dollar is worth … pesos'}
  d: {about: 'how many pesos is …'}
  x:
given:
  r: 17.2
  d: 350
find: x
formulas:
  f1: x = r*d
