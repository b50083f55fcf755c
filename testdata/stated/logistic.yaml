title: A formula that takes a derivation to solve
quantities: {P: , t: }
given: {P: 1000}
find: t
formulas:
  model: P = 1200/(1 + 7e^(-0.4t))
