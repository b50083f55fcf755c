title: {en: Weights of a linear dependence, ru: Коэффициенты линейной зависимости}
topic: linear-algebra
task: find the weights of a linear dependence among [1; 2; a], [1; 3; b], [p; q; s]
given:
  a: {one_of: [-3, -2, -1, 1, 2, 3]}
  b: {from: 4, to: 6}
  m: {one_of: [2, 3, 4]}
  n: {one_of: [-2, -1, 1, 2]}
formulas:
  first: p = m + n
  second: q = 2m + 3n
  third: s = a*m + b*n
tests:
  - name: the textbook way
    steps: |
      [1, 1, 3; 2, 3, 5; -2, 6, -14]    => correct
      ~ [1, 1, 3; 0, 1, -1; 0, 8, -8]   => correct progress>0
      ~ [1, 1, 3; 0, 1, -1; 0, 0, 0]    => correct
      ~ [1, 0, 4; 0, 1, -1; 0, 0, 0]    => correct
      c_1 = -4 and c_2 = 1 and c_3 = 1  => correct solved score=1
  - name: as a relation
    steps: |
      A ~ [1, 1, 3; 0, 1, -1; 0, 0, 0]  => correct
      v_3 = 4v_1 - v_2                  => correct solved score=1
  - name: all zeros
    steps: |
      c = [0; 0; 0]  => incorrect
