title: {en: A determinant by cofactors, ru: Разложение определителя по строке}
topic: linear-algebra
task: evaluate det(A)
given:
  A: [[{from: 2, to: 4}, {one_of: [-3, -2, -1, 1, 2, 3]}, {from: 1, to: 5}], [{from: 1, to: 4}, {from: 2, to: 6}, {one_of: [-3, -2, -1, 1, 2, 3]}], [{from: 2, to: 5}, 0, {one_of: [-3, -2, -1, 1, 2, 3]}]]
tests:
  - name: the textbook way
    steps: |
      = 5det([3, 2; 4, -2]) - 2det([2, 3; 3, 4])  => correct progress>0
      = 5(3*(-2) - 2*4) - 2(2*4 - 3*3)            => correct
      = -68                                       => correct solved score=1
  - name: one minor
    steps: |
      = 5(-14) - 2(-2)  => incorrect code=determinant-term
  - name: the bare answer
    steps: |
      -68  => unsupported code=leap solved score=0.1
