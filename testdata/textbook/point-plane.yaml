title: Distance from a plane
statement: The plane through A = {{A}} has normal n = {{n}}. Find the distance of P = {{P}} from it.
quantities:
  A: {about: point on plane, components: [A_1, A_2, A_3]}
  P: {about: the point, components: [P_1, P_2, P_3]}
  n: {about: normal, components: [n_1, n_2, n_3]}
  w: {about: vector AP, components: [w_1, w_2, w_3], aliases: [AP]}
  k: scalar product of w and n
  "|n|": length of n
  d: distance
given: {A: [1, 0, 2], P: [4, 5, -1], n: [2, -1, 2]}
find: d
formulas:
  diff: "w = P - A"
  dot: "k = w_1*n_1 + w_2*n_2 + w_3*n_3"
  len: "|n| = sqrt(n_1^2 + n_2^2 + n_3^2)"
  dist: "d = abs(k)/|n|"
