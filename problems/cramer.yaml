title: {en: Cramer's rule, ru: Правило Крамера}
topic: linear-algebra
statement:
  en: >-
    Solve the system by Cramer's rule:
    $$\begin{cases} {{a_11}}x + {{a_12}}y = {{b_1}} \\ {{a_21}}x + {{a_22}}y = {{b_2}} \end{cases}$$
  ru: >-
    Решите систему по правилу Крамера:
    $$\begin{cases} {{a_11}}x + {{a_12}}y = {{b_1}} \\ {{a_21}}x + {{a_22}}y = {{b_2}} \end{cases}$$
quantities:
  A: {about: {en: the coefficients, ru: матрица системы}, components: [[a_11, a_12], [a_21, a_22]]}
  b: {about: {en: the right-hand sides, ru: столбец свободных членов}, components: [b_1, b_2]}
  D: {about: {en: the determinant of the system, ru: определитель системы}, aliases: [Delta, det(A)]}
  D_x: {about: {en: the determinant for x, ru: определитель для x}, aliases: [Delta_x, Delta_1, D_1]}
  D_y: {about: {en: the determinant for y, ru: определитель для y}, aliases: [Delta_y, Delta_2, D_2]}
  x: {about: {en: the first unknown, ru: первое неизвестное}, integer: true}
  y: {about: {en: the second unknown, ru: второе неизвестное}, integer: true}
given: # drawn again until x and y are whole
  A: {one_of: [[[5, 3], [2, 4]], [[3, 2], [4, 7]], [[2, 5], [7, 3]], [[7, 2], [3, 4]]]}
  b: [{from: 6, to: 25}, {from: -20, to: 20}]
find: [x, y]
stated: A*[x; y] = b
formulas:
  determinant:
    formula: D = a_11*a_22 - a_12*a_21
    about: {en: the determinant of the system, ru: определитель системы}
    hints:
      - en: Write the coefficients of the unknowns in a square and look at its diagonals.
        ru: Выпишите коэффициенты при неизвестных в таблицу и посмотрите на её диагонали.
  determinant_x:
    formula: D_x = b_1*a_22 - a_12*b_2
    about: {en: the determinant for x, ru: определитель для x}
    hints: &column
      - en: The right-hand sides take the place of one column. Which one?
        ru: Свободные члены встают на место одного из столбцов. Какого?
  determinant_y:
    formula: D_y = a_11*b_2 - b_1*a_21
    about: {en: the determinant for y, ru: определитель для y}
    hints: *column
  rule_x:
    formula: x = D_x/D
    about: {en: Cramer's rule for x, ru: формула Крамера для x}
    hints: &ratio
      - en: You need two of the determinants. Which of them must not be zero?
        ru: Понадобятся два определителя. Какой из них не должен быть равен нулю?
  rule_y:
    formula: y = D_y/D
    about: {en: Cramer's rule for y, ru: формула Крамера для y}
    hints: *ratio
mistakes:
  - instead_of: determinant_y
    formula: D_y = b_1*a_21 - a_11*b_2
    message:
      en: The columns have changed places. For y, the right-hand sides go in the second column.
      ru: Столбцы поменялись местами. Для y свободные члены ставят во второй столбец.
  - instead_of: rule_x
    formula: x = D/D_x
    message:
      en: These are the right determinants, but the fraction is upside down.
      ru: Определители выбраны верно, но дробь перевёрнута.
tests:
  - name: by determinants
    steps: |
      D = 3*7 - 2*4 = 13                           => correct determinant progress=0.2
      D_x = det([24, 2; -20, 7]) = 168 + 40 = 208  => correct determinant_x
      D_y = -60 - 96 = -156                        => correct determinant_y
      x = 208/13 = 16, y = -156/13 = -12           => correct rule_x rule_y progress=1 solved
  - name: first steps
    each: true
    steps: |
      3x + 2y = 24             => correct - progress=0
      x = (168 + 40)/(21 - 8)  => correct determinant determinant_x rule_x
      x = 16, y = -12          => unsupported solved
      x = D/D_x                => incorrect code=mistake
      D_y = 96 + 60            => incorrect code=mistake
