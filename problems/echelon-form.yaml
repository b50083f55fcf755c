title: {en: An echelon form, ru: Ступенчатый вид матрицы}
topic: linear-algebra
task: reduce [0, 1, a, 2; 1, b, 1, 3; 2, c, d, 1] to echelon form
given:
  a: {one_of: [-3, -2, -1, 1, 2, 3]}
  b: {one_of: [2, 3, 4]}
  k: {one_of: [-2, -1, 1, 2]}
  d: {from: 3, to: 8}
formulas:
  third: c = 2b + k
tests:
  - name: the textbook way
    steps: |
      ~ [1, 4, 1, 3; 0, 1, 3, 2; 2, 6, 5, 1]    => correct progress>0
      ~ [1, 4, 1, 3; 0, 1, 3, 2; 0, -2, 3, -5]  => correct
      ~ [1, 4, 1, 3; 0, 1, 3, 2; 0, 0, 9, -1]   => correct solved score=1
  - name: another echelon form
    steps: |
      ~ [2, 6, 5, 1; 0, 1, 3, 2; 1, 4, 1, 3]   => correct
      ~ [2, 6, 5, 1; 0, 1, 3, 2; 0, 2, -3, 5]  => correct
      ~ [2, 6, 5, 1; 0, 1, 3, 2; 0, 0, -9, 1]  => correct solved score=1
  - name: a sign
    steps: |
      ~ [1, 4, 1, 3; 0, 1, 3, 2; 0, -2, 3, 5]  => incorrect
