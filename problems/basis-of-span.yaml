title: {en: A basis of a span, ru: Базис линейной оболочки}
topic: linear-algebra
task: find a basis of the span of [1; 2; a], [2; 4; b], [1; 3; c], [3; 7; d]
given:
  a: {one_of: [-3, -2, -1, 1, 2, 3]}
  c: {from: 5, to: 8}
formulas:
  second: b = 2a
  last: d = 2a + c
tests:
  - name: the textbook way
    steps: |
      [1, 2, 1, 3; 2, 4, 3, 7; 3, 6, 8, 14]   => correct
      ~ [1, 2, 1, 3; 0, 0, 1, 1; 0, 0, 5, 5]  => correct progress>0
      ~ [1, 2, 1, 3; 0, 0, 1, 1; 0, 0, 0, 0]  => correct
      b_1 = [1; 2; 3]                         => correct
      b_2 = [1; 3; 8]                         => correct solved score=1
  - name: the columns of the echelon form
    steps: |
      A ~ [1, 2, 1, 3; 0, 0, 1, 1; 0, 0, 0, 0]  => correct
      {[1; 0; 0], [1; 1; 0]}                    => incorrect
  - name: the bare answer
    steps: |
      {v_1, v_3}  => unsupported code=leap solved score=0.1
