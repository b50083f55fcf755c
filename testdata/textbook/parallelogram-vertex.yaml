title: A parallelogram in space
statement: ABCD is a parallelogram with A = {{A}}, B = {{B}}, C = {{C}}. Find D, the centre M and the length of BD.
quantities:
  A: {about: vertex A, components: [x_A, y_A, z_A]}
  B: {about: vertex B, components: [x_B, y_B, z_B]}
  C: {about: vertex C, components: [x_C, y_C, z_C]}
  D: {about: vertex D, components: [x_D, y_D, z_D]}
  M: {about: centre, components: [x_M, y_M, z_M]}
  BC: {about: vector BC, components: [p_1, p_2, p_3]}
  BD: {about: vector BD, components: [q_1, q_2, q_3]}
  "|BD|": length of BD
given: {A: [1, -2, 3], B: [4, 1, -1], C: [5, 6, 7]}
find: [D, M, "|BD|"]
formulas:
  side: "BC = C - B"
  vertex: "D = A + BC"
  centre: "M = (A + C)/2"
  diagonal: "BD = D - B"
  length: "|BD| = sqrt(q_1^2 + q_2^2 + q_3^2)"
