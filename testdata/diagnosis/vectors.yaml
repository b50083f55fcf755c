title: A matrix applied to a difference
statement: Find the length of $w = A(p - q)$ for $A = {{A}}$, $p = {{p}}$ and $q = {{q}}$.
quantities:
  A: {about: the matrix, components: [[A_11, A_12], [A_21, A_22]]}
  p: {about: the first point, components: [p_1, p_2]}
  q: {about: the second point, components: [q_1, q_2]}
  d: {about: their difference, components: [d_1, d_2]}
  w: {about: its image, components: [w_1, w_2]}
  L: the length of the image
given:
  A: [[3, 5], [-7, 11]]
  p: [9, 19]
  q: [5, 6]
find: L
formulas:
  difference: d = p - q
  image: w = A*d
  length: L = sqrt(w_1^2 + w_2^2)
