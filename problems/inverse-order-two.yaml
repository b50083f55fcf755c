title: {en: The inverse of a 2 by 2 matrix, ru: Обратная матрица второго порядка}
topic: linear-algebra
task: find the inverse of A
given:
  A: [[{from: 3, to: 7}, {from: 1, to: 2}], [{from: 2, to: 4}, {from: 4, to: 8}]]
tests:
  - name: the textbook way
    steps: |
      = (1/(7*4 - 2*3))*[4, -2; -3, 7]  => correct progress>0
      = (1/22)*[4, -2; -3, 7]           => correct solved score=1
  - name: the diagonal is not exchanged
    steps: |
      = (1/22)[7, -2; -3, 4]  => incorrect code=diagonal-not-exchanged
