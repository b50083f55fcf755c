title: Solving by LU
task: find the LU factorization of A and the solution of A x = b
given:
  A: [[2, 1, -1], [4, 5, 0], [-2, 8, 11]]
  b: [3, 2, -11]
