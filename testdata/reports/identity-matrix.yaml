title: Eigenvalues and an adjugate
quantities:
  A: {components: [[a, b], [c, d]]}
  adj(A): {components: [[p, q], [r, s]]}
  lambda_1: one eigenvalue
  lambda_2: the other eigenvalue
given:
  A: [[7, 4], [5, 8]]
find: [lambda_1, lambda_2, adj(A)]
interchangeable: [[lambda_1, lambda_2]]
formulas:
  characteristic: (a - lambda)*(d - lambda) - b*c = 0
  adjugate: adj(A) = [d, -b; -c, a]
