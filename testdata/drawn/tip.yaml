statement: A diner adds a tip of \${{T}} to a bill of \${{B}}. What percent of the bill is the tip?
quantities:
  T: {about: 'adds a tip of … to a'}
  B: {about: 'to a bill of …'}
  p: {about: the rate, unit: '%'}
given:
  T: 12
  B: 80
find: p
formulas:
  f1: p = T/B
