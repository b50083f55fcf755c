title: {en: A basis of an eigenspace, ru: Базис собственного подпространства}
topic: linear-algebra
task: find a basis of the eigenspace of [p, a, b; 2, q, c; 1, a, s] for k
given:
  k: {one_of: [2, 3, 4, 5]}
  a: {one_of: [-2, -1, 1, 2]}
  b: {one_of: [2, 3]}
formulas:
  first: p = k + 1
  second: q = k + 2a
  beside: c = 2b
  third: s = k + b
tests:
  - name: the textbook way
    steps: |
      [6, -1, 2; 2, 3, 4; 1, -1, 7] - 5I = [1, -1, 2; 2, -2, 4; 1, -1, 2]  => correct progress>0
      ~ [1, -1, 2; 0, 0, 0; 0, 0, 0]                                       => correct
      v_1 = [1; 1; 0]                                                      => correct
      v_2 = [-2; 0; 1]                                                     => correct solved score=1
  - name: two vectors along one line
    steps: |
      A - 5I ~ [1, -1, 2; 0, 0, 0; 0, 0, 0]  => correct
      {[1; 1; 0], [2; 2; 0]}                 => incorrect
  - name: the bare answer
    steps: |
      {[1; 1; 0], [0; 2; 1]}  => unsupported code=leap solved score=0.1
