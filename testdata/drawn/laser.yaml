statement: A laser holds {{n}} of neon. Half of the atoms must be raised by {{E_1}}. Find the energy in joules. Take $N_{A} = {{N_A}}$.
quantities:
  n: {about: the amount of substance, unit: mol}
  E_1: {about: the energy, unit: eV}
  N: {about: the number}
  N_A: {about: the Avogadro constant, unit: 1/mol}
  E: {about: the energy, unit: J}
given:
  n: 2.00*10^(-4) mol
  E_1: 20.66 eV
  N_A: 6.02e23 1/mol
find: E
formulas:
  particles: {formula: N = n*N_A, about: the number of particles}
  f1: E = N*E_1/2
