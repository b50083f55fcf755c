title: A sum of vectors
statement: Find the length of the sum of $a = {{a}}$ and $b = {{b}}$.
quantities:
  a: {about: one vector, components: [a_1, a_2]}
  b: {about: another, components: [b_1, b_2]}
  c: {about: their sum, components: [c_1, c_2]}
  L: its length
given:
  a_1: {from: 11, to: 19, step: 1}
  a_2: {from: -9, to: -3, step: 1}
  b_1: {from: 21, to: 29, step: 1}
  b_2: {from: 41, to: 49, step: 1}
find: L
formulas:
  sum: c = a + b
  length: L = sqrt(c_1^2 + c_2^2)
