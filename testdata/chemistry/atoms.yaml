statement: How many oxygen atoms are in {{m}} of carbon dioxide?
quantities: {m: {unit: g}, n: {unit: mol, about: the amount of carbon dioxide}, N: the number of oxygen atoms, N_A: {unit: 1/mol}}
given: {m: 13.2, N_A: 6.022e23}
find: N
formulas:
  amount: n = m/M(CO2)
  atoms: N = 2 n N_A
