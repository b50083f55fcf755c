title: {en: Eigenvalues of a matrix, ru: Собственные значения матрицы}
topic: linear-algebra
statement:
  en: Find the eigenvalues $\lambda_1$ and $\lambda_2$ of $A = {{A}}$.
  ru: Найдите собственные значения $\lambda_1$ и $\lambda_2$ матрицы $A = {{A}}$.
quantities:
  A: {about: {en: the matrix, ru: матрица}, components: [[a, b], [c, d]]}
  tr(A): {en: the trace, ru: след матрицы}
  det(A): {about: {en: the determinant, ru: определитель}, aliases: '|A|'}
  lambda_1: {about: {en: one eigenvalue, ru: одно собственное значение}, integer: true}
  lambda_2: {about: {en: the other eigenvalue, ru: другое собственное значение}, integer: true}
given: # drawn again until the eigenvalues are whole
  A: [[{from: 2, to: 8}, {from: 2, to: 6}], [{from: 2, to: 6}, {from: -5, to: 8}]]
find: [lambda_1, lambda_2]
interchangeable: [[lambda_1, lambda_2]]
formulas:
  characteristic:
    formula: (a - lambda)*(d - lambda) - b*c = 0
    about: {en: the characteristic equation, ru: характеристическое уравнение}
    hints:
      - en: When does $Av = \lambda v$ have a solution other than zero?
        ru: Когда у уравнения $Av = \lambda v$ есть ненулевое решение?
      - en: Take $\lambda$ from the main diagonal. The matrix must become singular.
        ru: Вычтите $\lambda$ из элементов главной диагонали. Матрица должна стать вырожденной.
  trace:
    formula: tr(A) = a + d
    about: {en: the trace, ru: след матрицы}
    hints:
      - en: Only the main diagonal matters.
        ru: Здесь важна только главная диагональ.
  determinant:
    formula: det(A) = a*d - b*c
    about: {en: the determinant of order two, ru: определитель второго порядка}
    hints:
      - en: Look at the two diagonals.
        ru: Посмотрите на две диагонали.
  sum:
    formula: lambda_1 + lambda_2 = tr(A)
    about: {en: the sum of the eigenvalues, ru: сумма собственных значений}
    hints:
      - en: The trace is the same in every basis. What is it when the matrix is diagonal?
        ru: След не зависит от базиса. Чему он равен, когда матрица диагональна?
  product:
    formula: lambda_1*lambda_2 = det(A)
    about: {en: the product of the eigenvalues, ru: произведение собственных значений}
    hints:
      - en: The determinant is the same in every basis. What is it when the matrix is diagonal?
        ru: Определитель не зависит от базиса. Чему он равен, когда матрица диагональна?
mistakes:
  - instead_of: characteristic
    formula: (a - lambda)*(d - lambda) + b*c = 0
    message:
      en: In a determinant, the product along the second diagonal is subtracted.
      ru: В определителе произведение элементов побочной диагонали вычитается.
  - instead_of: sum
    formula: lambda_1 + lambda_2 = -tr(A)
    message:
      en: The characteristic equation already has a minus before the trace, so the two cancel.
      ru: В характеристическом уравнении перед следом уже стоит минус, а два минуса дают плюс.
tests:
  - name: by the characteristic equation
    steps: |
      (7 - lambda)(8 - lambda) - 20 = 0  => correct characteristic progress=1
      lambda^2 - 15 lambda + 36 = 0      => correct
      lambda = 3 or lambda = 12          => correct solved
  - name: by trace and determinant
    steps: |
      lambda_1 + lambda_2 = 7 + 8 = 15  => correct trace sum
      lambda_1 lambda_2 = 56 - 20 = 36  => correct determinant product progress=1
      lambda_1 = 12, lambda_2 = 3       => correct solved
  - name: first steps
    each: true
    steps: |
      det(A - lambda*[1, 0; 0, 1]) = 0      => correct characteristic
      lambda^2 - tr(A) lambda + det(A) = 0  => correct
      lambda_1 = 3, lambda_2 = 12           => unsupported solved
      lambda_1 = a + b                      => suspicious
      (7 - lambda)(8 - lambda) + 20 = 0     => incorrect code=mistake
