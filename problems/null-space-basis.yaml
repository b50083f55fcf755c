title: {en: A basis of a null space, ru: Базис ядра}
topic: linear-algebra
task: find a basis of the null space of [1, a, 1, b; 2, c, 3, d; 3, f, 4, g]
given:
  a: {one_of: [2, 3, -2]}
  b: {one_of: [-3, -2, -1, 1, 2, 3]}
  d: {from: 1, to: 7}
formulas:
  second: c = 2a
  third: f = 3a
  last: g = b + d
tests:
  - name: the textbook way
    steps: |
      [1, 2, 1, 3; 2, 4, 3, 7; 3, 6, 4, 10]   => correct
      ~ [1, 2, 1, 3; 0, 0, 1, 1; 0, 0, 1, 1]  => correct progress>0
      ~ [1, 2, 1, 3; 0, 0, 1, 1; 0, 0, 0, 0]  => correct
      ~ [1, 2, 0, 2; 0, 0, 1, 1; 0, 0, 0, 0]  => correct
      v_1 = [-2; 1; 0; 0]                     => correct
      v_2 = [-2; 0; -1; 1]                    => correct solved score=1
  - name: another basis
    steps: |
      ~ [1, 2, 1, 3; 0, 0, 1, 1; 0, 0, 0, 0]  => correct
      {[2; -1; 0; 0], [0; 1; 1; -1]}          => correct solved score=1
  - name: a vector outside it
    steps: |
      v_1 = [2; 1; 0; 0]  => incorrect
