title: {en: When a system has a solution, ru: Условие совместности системы}
topic: linear-algebra
task: find the condition for consistency of x + 2y = b_1, 2x + k y = b_2, m x + n y = b_3
given:
  k: {one_of: [3, 5]}
  m: {one_of: [3, 4, 5]}
  c: {one_of: [-2, -1, 1, 2]}
formulas:
  third: n = 2m + c
tests:
  - name: the textbook way
    steps: |
      [1, 2 | b_1; 2, 3 | b_2; 4, 6 | b_3]                    => correct
      ~ [1, 2 | b_1; 0, -1 | b_2 - 2b_1; 0, -2 | b_3 - 4b_1]  => correct progress>0
      ~ [1, 2 | b_1; 0, -1 | b_2 - 2b_1; 0, 0 | b_3 - 2b_2]   => correct
      2b_2 - b_3 = 0                                          => correct solved score=1
  - name: a sign
    steps: |
      [1, 2 | b_1; 0, -1 | b_2 + 2b_1; 0, -2 | b_3 - 4b_1]  => incorrect code=row-sign
  - name: the bare answer
    steps: |
      b_3 = 2b_2  => unsupported code=leap solved score=0.1
