title: {en: A product of matrices, ru: Произведение матриц}
topic: linear-algebra
task: evaluate A B
given:
  A: [[{from: 1, to: 4}, {one_of: [-3, -2, -1, 1, 2, 3]}, {from: 0, to: 3}], [{one_of: [-3, -2, -1, 1, 2, 3]}, {from: 1, to: 5}, {one_of: [-3, -2, -1, 1, 2, 3]}]]
  B: [[{one_of: [-3, -2, -1, 1, 2, 3]}, {from: 1, to: 4}], [{from: 0, to: 3}, {one_of: [-3, -2, -1, 1, 2, 3]}], [{from: 1, to: 5}, {one_of: [-3, -2, -1, 1, 2, 3]}]]
tests:
  - name: the textbook way
    steps: |
      = [12, 15; 19, 23]  => correct solved score=1
  - name: one entry
    steps: |
      = [12, 15; 19, 21]  => incorrect code=matrix-entry
