title: Gas from limestone
statement: '{{m}} of calcium carbonate ({{M}}) is heated. What volume of carbon dioxide forms at STP?'
quantities:
  m: {about: the mass of calcium carbonate, unit: g}
  M: {about: its molar mass, unit: g/mol}
  n: {about: the amount of carbon dioxide, unit: mol}
  V: {about: the volume of the gas, unit: L}
given: {m: 37 g, M: 100 g/mol}
find: V
formulas:
  amount: n = m/M
  volume: V = n*0.0224
