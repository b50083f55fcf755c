title: {en: Solving by LU factorization, ru: Решение системы через LU-разложение}
topic: linear-algebra
task: find the LU factorization of A and the solution of A x = [p; q; s] where A = [2, 1, -1; a, b, c; -2, 2, d]
given:
  m: {one_of: [2, 3, 4]}
  u: {one_of: [-2, -1, 1, 2]}
  w: {one_of: [-3, -2, -1, 1, 2, 3]}
formulas:
  first: a = 2m
  second: b = m + 3
  third: c = 2 - m
  last: d = m + 3
  first-side: p = 2u + 1 - w
  second-side: q = a*u + b + c*w
  third-side: s = -2u + 2 + d*w
tests:
  - name: the textbook way
    steps: |
      [2, 1, -1; 8, 7, -2; -2, 2, 7]                => correct
      ~ [2, 1, -1; 0, 3, 2; 0, 3, 6]                => correct progress>0
      ~ [2, 1, -1; 0, 3, 2; 0, 0, 4]                => correct
      U = [2, 1, -1; 0, 3, 2; 0, 0, 4]              => correct
      L = [1, 0, 0; 4, 1, 0; -1, 1, 1]              => correct
      [1, 0, 0; 4, 1, 0; -1, 1, 1] y = [2; 5; -17]  => correct
      y = [2; -3; -12]                              => correct
      x = [-1; 1; -3]                               => correct solved score=1
  - name: the signs of L
    steps: |
      A ~ [2, 1, -1; 0, 3, 2; 0, 3, 6] ~ [2, 1, -1; 0, 3, 2; 0, 0, 4]  => correct
      L = [1, 0, 0; -4, 1, 0; 1, -1, 1]                                => incorrect
