title: {en: A line of best fit, ru: Метод наименьших квадратов}
topic: linear-algebra
statement:
  en: The line $y = x_1 + x_2 t$ is to pass as near as it can to the points $(0, {{p}})$, $(1, {{q}})$ and $(2, {{s}})$.
  ru: Прямая $y = x_1 + x_2 t$ должна пройти как можно ближе к точкам $(0; {{p}})$, $(1; {{q}})$ и $(2; {{s}})$.
task: find the least-squares solution of A x = [p; q; s] where A = [1, 0; 1, 1; 1, 2]
given:
  p: {one_of: [0, 6]}
  q: {one_of: [3, 9]}
  s: {one_of: [0, 6, 12]}
tests:
  - name: the textbook way
    steps: |
      A^T A = [3, 3; 3, 5]     => correct progress>0
      [3, 3 | 27; 3, 5 | 33]   => correct
      ~ [3, 3 | 27; 0, 2 | 6]  => correct
      ~ [1, 1 | 9; 0, 1 | 3]   => correct
      ~ [1, 0 | 6; 0, 1 | 3]   => correct
      x = [6; 3]               => correct solved score=1
  - name: as equations
    steps: |
      3x_1 + 3x_2 = 27, 3x_1 + 5x_2 = 33  => correct progress>0
      x_2 = 3, x_1 = 6                    => correct solved score=1
  - name: the bare answer
    steps: |
      x = [6; 3]  => unsupported code=leap solved score=0.1
