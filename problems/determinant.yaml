title: {en: A determinant of order three, ru: Определитель третьего порядка}
topic: linear-algebra
statement:
  en: Find the determinant of $A = {{A}}$. Expand it along the first row, or use the rule of Sarrus.
  ru: Вычислите определитель матрицы $A = {{A}}$ разложением по первой строке или по правилу Саррюса.
quantities:
  A:
    about: {en: the matrix, ru: матрица}
    components: [[a_11, a_12, a_13], [a_21, a_22, a_23], [a_31, a_32, a_33]]
  M_11: {en: the minor of the first entry, ru: минор первого элемента строки}
  M_12: {en: the minor of the second entry, ru: минор второго элемента строки}
  M_13: {en: the minor of the third entry, ru: минор третьего элемента строки}
  P: {en: the sum of the products that Sarrus adds, ru: сумма произведений со знаком плюс}
  Q: {en: the sum of the products that Sarrus subtracts, ru: сумма произведений со знаком минус}
  det(A): {about: {en: the determinant, ru: определитель}, aliases: ['|A|', D, Delta]}
given:
  A:
    one_of:
      - [[2, 3, -4], [6, 5, 8], [9, 10, 7]]
      - [[4, 2, 3], [-5, 6, 8], [7, 9, 10]]
      - [[3, -2, 4], [5, 8, 7], [10, 6, 9]]
      - [[2, 5, 3], [4, -6, 7], [10, 8, 9]]
find: det(A)
formulas:
  minor_1:
    formula: M_11 = a_22*a_33 - a_23*a_32
    about: {en: the first minor, ru: первый минор}
    hints: &minor
      - en: Cross out the entry's row and column. What determinant is left?
        ru: Вычеркните строку и столбец элемента. Какой определитель остался?
  minor_2:
    formula: M_12 = a_21*a_33 - a_23*a_31
    about: {en: the second minor, ru: второй минор}
    hints: *minor
  minor_3:
    formula: M_13 = a_21*a_32 - a_22*a_31
    about: {en: the third minor, ru: третий минор}
    hints: *minor
  expansion:
    formula: det(A) = a_11*M_11 - a_12*M_12 + a_13*M_13
    about: {en: expansion along the first row, ru: разложение по первой строке}
    hints:
      - en: Each entry of the row goes with its minor. Recall the chessboard of signs.
        ru: Каждому элементу строки отвечает его минор. Вспомните, как чередуются знаки.
  falling:
    formula: P = a_11*a_22*a_33 + a_12*a_23*a_31 + a_13*a_21*a_32
    about: {en: the falling diagonals, ru: главная диагональ и параллельные ей}
    hints:
      - en: Copy the first two columns to the right of the matrix and follow the falling diagonals.
        ru: Допишите справа два первых столбца и пройдите по диагоналям, параллельным главной.
  rising:
    formula: Q = a_13*a_22*a_31 + a_11*a_23*a_32 + a_12*a_21*a_33
    about: {en: the rising diagonals, ru: побочная диагональ и параллельные ей}
    hints:
      - en: Copy the first two columns to the right of the matrix and follow the rising diagonals.
        ru: Допишите справа два первых столбца и пройдите по диагоналям, параллельным побочной.
  sarrus:
    formula: det(A) = P - Q
    about: {en: the rule of Sarrus, ru: правило Саррюса}
    hints:
      - en: The two directions combine as they do in a determinant of order two.
        ru: Два направления диагоналей учитываются так же, как в определителе второго порядка.
mistakes:
  - instead_of: expansion
    formula: det(A) = a_11*M_11 + a_12*M_12 + a_13*M_13
    message:
      en: The signs alternate along the row. Look at the middle term.
      ru: Знаки в строке чередуются. Посмотрите на среднее слагаемое.
  - instead_of: minor_2
    formula: M_12 = a_23*a_31 - a_21*a_33
    message:
      en: That is the cofactor. The minor does not include the sign of its place.
      ru: Это алгебраическое дополнение. Минор берут без учёта знака позиции.
tests:
  - name: along the first row
    steps: |
      M_11 = 6*10 - 8*9 = -12                      => correct minor_1 progress=0.25
      M_12 = -50 - 56 = -106                       => correct minor_2
      M_13 = det([-5, 6; 7, 9]) = -87              => correct minor_3
      det(A) = 4*(-12) - 2*(-106) + 3*(-87) = -97  => correct expansion progress=1 solved
  - name: by the rule of Sarrus
    steps: |
      det(A) = 240 + 112 - 135 - 126 - 288 + 100  => correct falling rising sarrus progress=1
      = -97                                       => correct solved
  - name: first steps
    each: true
    steps: |
      det(A) = det([4, 2, 3; -5, 6, 8; 7, 9, 10])  => correct - progress=0
      det(A) = -97                                 => unsupported solved
      det(A) = a_11 M_11 + a_12 M_12 + a_13 M_13   => incorrect code=mistake
      M_12 = 56 + 50                               => incorrect code=mistake
