statement: Find the number of atoms and the mass of calcium and of oxygen in {{n}} of CaSiO3.
quantities:
  n: {unit: mol}
  N_A: {unit: 1/mol}
  n(O): {unit: mol}
  N(O): the number of oxygen atoms
  N(Ca): the number of calcium atoms
  m(O): {unit: g}
  m(Ca): {unit: g}
given: {n: 0.2750, N_A: 6.022e23}
find: [N(Ca), m(Ca), N(O), m(O)]
formulas:
  oxygen: n(O) = 3n
  calcium-atoms: N(Ca) = n N_A
  calcium-mass: m(Ca) = n M(Ca)
  oxygen-atoms: N(O) = n(O) N_A
  oxygen-mass: m(O) = n(O) M(O)
