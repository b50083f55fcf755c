title: {en: The inverse of a matrix, ru: Обратная матрица}
topic: linear-algebra
statement:
  en: Find the inverse of $A = {{A}}$. Use the adjugate matrix or the definition.
  ru: Найдите матрицу, обратную к $A = {{A}}$, с помощью присоединённой матрицы или по определению.
quantities:
  A: {about: {en: the matrix, ru: матрица}, components: [[a, b], [c, d]]}
  det(A): {about: {en: the determinant, ru: определитель}, aliases: ['|A|', D, Delta]}
  adj(A): {about: {en: the adjugate matrix, ru: присоединённая матрица}, components: [[A_11, A_21], [A_12, A_22]]}
  A^-1: {about: {en: the inverse matrix, ru: обратная матрица}, components: [[x, y], [z, w]]}
given:
  A: {one_of: [[[4, 7], [2, 6]], [[3, 2], [7, 8]], [[7, 4], [8, 6]], [[2, -3], [-4, 11]], [[6, 2], [7, 3]]]}
find: A^-1
formulas:
  determinant:
    formula: det(A) = a*d - b*c
    about: {en: the determinant of order two, ru: определитель второго порядка}
    hints:
      - en: First check that the inverse exists. Look at the two diagonals.
        ru: Сначала проверьте, что обратная матрица существует. Посмотрите на две диагонали.
  adjugate:
    formula: adj(A) = [d, -b; -c, a]
    about: {en: the adjugate matrix, ru: присоединённая матрица}
    hints:
      - en: Find the cofactor of each entry, and remember to transpose.
        ru: Найдите алгебраическое дополнение каждого элемента и не забудьте транспонировать.
  inverse:
    formula: A^-1 = adj(A)/det(A)
    about: {en: the inverse from the adjugate, ru: обратная матрица через присоединённую}
    hints:
      - en: Multiply A by its adjugate. How does the result differ from the identity matrix?
        ru: Умножьте A на присоединённую матрицу. Чем результат отличается от единичной матрицы?
  definition:
    formula: A*A^-1 = [1, 0; 0, 1]
    about: {en: the definition of the inverse, ru: определение обратной матрицы}
    hints:
      - en: What must a matrix times its inverse be?
        ru: Чему должно быть равно произведение матрицы на обратную к ней?
mistakes:
  - instead_of: adjugate
    formula: adj(A) = [d, -c; -b, a]
    message:
      en: The cofactors are right. Now transpose their matrix.
      ru: Алгебраические дополнения найдены верно. Осталось транспонировать матрицу.
  - instead_of: inverse
    formula: A^-1 = adj(A)
    message:
      en: That is the adjugate. The determinant has a part to play too.
      ru: Это присоединённая матрица. Нужно учесть ещё и определитель.
  - instead_of: inverse
    formula: A^-1 = [1/a, 1/b; 1/c, 1/d]
    message:
      en: A matrix is not inverted entry by entry. Multiply yours by A to see why.
      ru: Матрицу нельзя обращать поэлементно. Умножьте свою матрицу на A и убедитесь в этом.
tests:
  - name: by the adjugate
    steps: |
      det(A) = 3*8 - 2*7 = 10        => correct determinant
      adj(A) = [8, -2; -7, 3]        => correct adjugate
      A^-1 = adj(A)/10               => correct progress=1
      A^-1 = [0.8, -0.2; -0.7, 0.3]  => correct solved
  - name: by the definition
    steps: |
      3x + 2z = 1, 7x + 8z = 0  => correct definition
      5x = 4                    => correct
      x = 0.8, z = -0.7         => correct unsolved
      3y + 2w = 0, 7y + 8w = 1  => correct definition
      y = -0.2, w = 0.3         => correct progress=1 solved
  - name: first steps
    each: true
    steps: |
      adj(A) = [8, -2; -7, 3]      => correct adjugate
      A^-1*A = [1, 0; 0, 1]        => correct definition
      adj(A) = [d, -c; -b, a]      => incorrect code=mistake
      A^-1 = [1/3, 1/2; 1/7, 1/8]  => incorrect code=mistake
