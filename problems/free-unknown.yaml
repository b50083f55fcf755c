title: {en: A system with a free unknown, ru: Система со свободным неизвестным}
topic: linear-algebra
task: solve [1, 2, a | p; 2, 5, b | q; 3, 7, c | s]
given:
  a: {one_of: [-3, -2, -1, 1, 2, 3]}
  b: {from: 4, to: 7}
  p: {from: 1, to: 6}
  q: {from: 3, to: 9}
formulas:
  third: c = a + b
  side: s = p + q
tests:
  - name: the textbook way
    steps: |
      [1, 2, -2 | 6; 2, 5, 7 | 4; 3, 7, 5 | 10]       => correct
      ~ [1, 2, -2 | 6; 0, 1, 11 | -8; 0, 1, 11 | -8]  => correct progress>0
      ~ [1, 2, -2 | 6; 0, 1, 11 | -8; 0, 0, 0 | 0]    => correct
      ~ [1, 0, -24 | 22; 0, 1, 11 | -8; 0, 0, 0 | 0]  => correct
      x = 24z + 22 and y + 11z = -8                   => correct
      x = 24z + 22 and y = -11z - 8                   => correct solved score=1
  - name: a parameter of their own
    steps: |
      [1, 2, -2 | 6; 0, 1, 11 | -8; 0, 0, 0 | 0]  => correct
      [x; y; z] = [-2; 3; -1] + t[24; -11; 1]     => correct solved score=1
  - name: the signs are kept
    steps: |
      [1, 2, -2 | 6; 0, 1, 11 | -8; 0, 0, 0 | 0]  => correct
      x = 22 - 24t, y = -8 + 11t, z = t           => incorrect
