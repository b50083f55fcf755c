title: {en: Sums, products and a transpose, ru: Действия с матрицами}
topic: linear-algebra
task: evaluate A^2 - 3B^T
given:
  A: [[{from: 1, to: 3}, {one_of: [-3, -2, -1, 1, 2, 3]}], [{one_of: [-3, -2, -1, 1, 2, 3]}, {from: 2, to: 4}]]
  B: [[{one_of: [-3, -2, -1, 1, 2, 3]}, {from: 2, to: 5}], [{from: -4, to: -1}, {one_of: [-3, -2, -1, 1, 2, 3]}]]
tests:
  - name: the textbook way
    steps: |
      = [-5, 9; -6, -2] - 3*[3, -4; 5, -3]  => correct progress>0
      = [-5, 9; -6, -2] - [9, -12; 15, -9]  => correct
      = [-14, 21; -21, 7]                   => correct solved score=1
  - name: the transpose is overlooked
    steps: |
      = [-5, 9; -6, -2] - 3[3, 5; -4, -3]  => incorrect code=not-transposed
      = [-14, -6; 6, 7]                    => incorrect code=follow-through
  - name: the bare answer
    steps: |
      = [-14, 21; -21, 7]  => unsupported code=leap solved score=0.1
