title: {en: The rank of a matrix, ru: Ранг матрицы}
topic: linear-algebra
task: find the rank of [1, 2, a, 3; 2, 5, b, 4; 3, 7, c, d]
given:
  a: {one_of: [-3, -2, -1, 1, 2, 3]}
  b: {from: 4, to: 8}
  d: {one_of: [7, 8]}
formulas:
  third: c = a + b
tests:
  - name: the textbook way
    steps: |
      [1, 2, -2, 3; 2, 5, 8, 4; 3, 7, 6, 7]            => correct
      ~ [1, 2, -2, 3; 0, 1, 12, -2; 0, 1, 12, -2]      => correct progress>0
      ~ [1, 2, -2, 3; 0, 1, 12, -2; 0, 0, 0, 0]        => correct
      rank([1, 2, -2, 3; 2, 5, 8, 4; 3, 7, 6, 7]) = 2  => correct solved score=1
  - name: a slip raises it
    steps: |
      ~ [1, 2, -2, 3; 0, 1, 12, -2; 0, 1, 12, -1]  => incorrect code=row-entry
      rank A = 3                                   => incorrect code=follow-through
  - name: the bare answer
    steps: |
      rank A = 2  => unsupported code=leap solved score=0.1
