title: {en: Gram–Schmidt orthogonalisation, ru: Ортогонализация Грама — Шмидта}
topic: linear-algebra
task: find an orthonormal basis of the span of [1; 2; 2], [p; q; s]
given:
  m: {one_of: [1, 2, 3, -2]}
  n: {one_of: [1, 2]}
formulas:
  first: p = m + 2n
  second: q = 2m + n
  third: s = 2m - 2n
tests:
  - name: the textbook way
    steps: |
      w_1 = [1; 2; 2]                                  => correct progress>0
      w_2 = [7; 8; 2] - (27/9)*[1; 2; 2] = [4; 2; -4]  => correct
      u_1 = (1/3)*[1; 2; 2]                            => correct
      u_2 = (1/3)*[2; 1; -2]                           => correct solved score=1
  - name: divided by the length, and not its square
    steps: |
      w_1 = v_1                               => correct
      w_2 = v_2 - (27/3)w_1 = [-2; -10; -16]  => incorrect
      u_2 = w_2/sqrt(360)                     => incorrect code=follow-through
