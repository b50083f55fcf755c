title: {en: Gaussian elimination, ru: Метод Гаусса}
topic: linear-algebra
statement:
  en: >-
    Solve the system by elimination, writing each new equation as a step:
    $$\begin{cases} x + 2y - z = {{b_1}} \\ 2x + 5y + z = {{b_2}} \\ 3x + 4y - 4z = {{b_3}} \end{cases}$$
  ru: >-
    Решите систему методом Гаусса, записывая каждое новое уравнение отдельным шагом:
    $$\begin{cases} x + 2y - z = {{b_1}} \\ 2x + 5y + z = {{b_2}} \\ 3x + 4y - 4z = {{b_3}} \end{cases}$$
quantities:
  b: {about: {en: the right-hand sides, ru: столбец свободных членов}, components: [b_1, b_2, b_3]}
  x: {en: the first unknown, ru: первое неизвестное}
  y: {en: the second unknown, ru: второе неизвестное}
  z: {en: the third unknown, ru: третье неизвестное}
given: # each has a solution in small whole numbers, and no two equations alone give an unknown
  b: {one_of: [[-8, -7, -22], [13, 24, 33], [7, 12, 15], [6, 23, 11], [9, 32, 14]]}
find: [x, y, z]
stated:
  - x + 2*y - z = b_1
  - 2*x + 5*y + z = b_2
  - 3*x + 4*y - 4*z = b_3
tests:
  - name: forward and back
    steps: |
      y + 3z = -2           => correct progress>0
      -2y - z = -6          => correct
      5z = -10              => correct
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
