title: Do they commute
statement: For A = {{A}} and B = {{B}} find C = AB, D = BA and E = AB - BA and its determinant q.
quantities:
  A: {about: A, components: [[a_11, a_12], [a_21, a_22]]}
  B: {about: B, components: [[b_11, b_12], [b_21, b_22]]}
  C: {about: AB, components: [[c_11, c_12], [c_21, c_22]]}
  D: {about: BA, components: [[d_11, d_12], [d_21, d_22]]}
  E: {about: commutator, components: [[e_11, e_12], [e_21, e_22]]}
  q: determinant of E
given: {A: [[1, 2], [3, 4]], B: [[0, 1], [2, -1]]}
find: q
formulas:
  ab: "C = A*B"
  ba: "D = B*A"
  comm: "E = C - D"
  det: "q = e_11*e_22 - e_12*e_21"
