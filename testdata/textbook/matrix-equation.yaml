title: A matrix equation
statement: Solve AX + B = C for A = {{A}}, B = {{B}}, C = {{C}}.
quantities:
  A: {about: A, components: [[a, b], [c, d]]}
  B: {about: B, components: [[b_11, b_12], [b_21, b_22]]}
  C: {about: C, components: [[c_11, c_12], [c_21, c_22]]}
  R: {about: the right side, components: [[r_11, r_12], [r_21, r_22]]}
  "A^-1": {about: inverse, components: [[p, q], [r, s]]}
  "det(A)": determinant
  X: {about: X, components: [[x_11, x_12], [x_21, x_22]]}
given: {A: [[3, 1], [4, 2]], B: [[1, -2], [0, 5]], C: [[10, 0], [14, 11]]}
find: X
stated: ["A*X + B = C"]
formulas:
  right: "R = C - B"
  det: "det(A) = a*d - b*c"
  inverse: "A^-1 = [d, -b; -c, a]/det(A)"
  product: "X = A^-1*R"
