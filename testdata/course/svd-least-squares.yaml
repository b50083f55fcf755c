title: Singular values, and least squares
task: find the singular values, the first singular vectors and the rank of B, and the least-squares solution of B x = b
given:
  B: [[2, 1], [1, 2], [1, 1]]
  b: [6, 4, 7]
