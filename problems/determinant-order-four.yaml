title: {en: A determinant of order four, ru: Определитель четвёртого порядка}
topic: linear-algebra
task: evaluate det([1, 2, a, 1; 2, 5, 1, b; -1, c, 3, 2; 3, 4, 2, d])
given:
  a: {one_of: [-2, -1, 1, 2]}
  b: {from: 3, to: 5}
  c: {one_of: [-1, 1, 2]}
  d: {one_of: [-2, -1, 1, 2]}
tests:
  - name: the textbook way
    steps: |
      = det([1, 2, 2, 1; 0, 1, -3, 1; 0, 3, 5, 3; 0, -2, -4, -5])         => correct progress>0
      = det([1, -3, 1; 3, 5, 3; -2, -4, -5])                              => correct
      = det([5, 3; -4, -5]) + 3det([3, 3; -2, -5]) + det([3, 5; -2, -4])  => correct
      = 5*(-5) - 3*(-4) + 3(3*(-5) - 3*(-2)) + 3*(-4) - 5*(-2)            => correct
      = -42                                                               => correct solved score=1
  - name: one entry
    steps: |
      = det([1, 2, 2, 1; 0, 1, -3, 1; 0, 3, 1, 3; 0, -2, -4, -5])  => incorrect code=row-sign
  - name: the bare answer
    steps: |
      -42  => unsupported code=leap solved score=0.1
