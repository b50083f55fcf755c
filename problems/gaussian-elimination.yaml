title: {en: Gaussian elimination, ru: Метод Гаусса}
topic: linear-algebra
statement:
  en: >-
    Solve the system by elimination, writing each new equation as a step:
    $$\begin{cases} x + 2y - z = {{b_1}} \\ 2x + 5y + z = {{b_2}} \\ 3x + 4y - 2z = {{b_3}} \end{cases}$$
  ru: >-
    Решите систему методом Гаусса, записывая каждое новое уравнение отдельным шагом:
    $$\begin{cases} x + 2y - z = {{b_1}} \\ 2x + 5y + z = {{b_2}} \\ 3x + 4y - 2z = {{b_3}} \end{cases}$$
quantities:
  b: {about: {en: the right-hand sides, ru: столбец свободных членов}, components: [b_1, b_2, b_3]}
  x: {en: the first unknown, ru: первое неизвестное}
  y: {en: the second unknown, ru: второе неизвестное}
  z: {en: the third unknown, ru: третье неизвестное}
given: # each has a solution in small whole numbers
  b: {one_of: [[-8, -7, -14], [13, 24, 29], [7, 12, 11], [6, 23, 17], [9, 32, 20]]}
find: [x, y, z]
stated:
  - x + 2*y - z = b_1
  - 2*x + 5*y + z = b_2
  - 3*x + 4*y - 2*z = b_3
tests:
  - name: forward and back
    steps: |
      y + 3z = -2           => correct progress>0
      -2y + z = -10         => correct
      7z = -14              => correct
      z = -2                => correct unsolved
      y = -2 - 3*(-2) = 4   => correct
      x = 13 - 2*4 - 2 = 3  => correct progress=1 solved
  - name: first steps
    each: true
    steps: |
      2x + 4y - 2z = 26     => correct - progress=0
      x + 2y - z = 13       => correct - progress=0
      3x + 7y = 37          => correct
      x = 3, y = 4, z = -2  => unsupported progress=0 solved
      y + 3z = 11           => incorrect
