title: {en: The inverse of a 3 by 3 matrix, ru: Обратная матрица третьего порядка}
topic: linear-algebra
task: find the inverse of [1, a, 1; 2, b, 3; 1, c, 4]
given:
  a: {one_of: [1, 2, 3, -1, -2]}
formulas:
  second: b = 2a + 1
  third: c = a + 1
tests:
  - name: the textbook way
    steps: |
      = (1/det([1, 2, 1; 2, 5, 3; 1, 3, 4])) adj([1, 2, 1; 2, 5, 3; 1, 3, 4])  => correct progress>0
      = (1/(det([5, 3; 3, 4]) - 2det([2, 3; 1, 4]) + det([2, 5; 1, 3])))adj([1, 2, 1; 2, 5, 3; 1, 3, 4])  => correct
      = (1/(5*4 - 3*3 - 2(2*4 - 3*1) + 2*3 - 5*1))adj([1, 2, 1; 2, 5, 3; 1, 3, 4])  => correct
      = (1/2)adj([1, 2, 1; 2, 5, 3; 1, 3, 4])  => correct
      = (1/2)*[11, -5, 1; -5, 3, -1; 1, -1, 1]  => correct solved score=1
  - name: beside the identity
    steps: |
      [A | I] ~ [1, 2, 1 | 1, 0, 0; 0, 1, 1 | -2, 1, 0; 0, 1, 3 | -1, 0, 1]  => correct progress>0
      ~ [1, 0, -1 | 5, -2, 0; 0, 1, 1 | -2, 1, 0; 0, 0, 2 | 1, -1, 1]  => correct
      ~ [1, 0, 0 | 5.5, -2.5, 0.5; 0, 1, 0 | -2.5, 1.5, -0.5; 0, 0, 1 | 0.5, -0.5, 0.5]  => correct
      A^-1 = (1/2)[11, -5, 1; -5, 3, -1; 1, -1, 1]  => correct solved score=1
  - name: the bare answer
    steps: |
      = (1/2)[11, -5, 1; -5, 3, -1; 1, -1, 1]  => unsupported code=leap solved score=0.1
