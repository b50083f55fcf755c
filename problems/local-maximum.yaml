title: {en: A local maximum, ru: Локальный максимум}
topic: calculus
statement:
  en: At which $x$ does $f(x) = {{f}}$ have a local maximum, and what is its value $M$ there?
  ru: В какой точке $x$ функция $f(x) = {{f}}$ имеет локальный максимум и каково её значение $M$ в этой точке?
quantities:
  f: {about: {en: the function, ru: функция}, of: x, is: x^3 + p x^2 + q x + r}
  x: {about: {en: the point of the maximum, ru: точка максимума}, integer: true, where: f''(x) < 0}
  p: {en: the coefficient of x², ru: коэффициент при x²}
  q: {en: the coefficient of x, ru: коэффициент при x}
  r: {en: the constant term, ru: свободный член}
  M: {en: the value at the maximum, ru: значение в точке максимума}
given: # drawn again until the stationary points are whole
  p: {one_of: [-9, -6, -3, 3, 6]}
  q: {one_of: [-63, -45, -36, -24, -15, 24]}
  r: {one_of: [7, 10, 11, 13]}
find: [x, M]
formulas:
  stationary:
    formula: f'(x) = 0
    about: {en: a stationary point, ru: стационарная точка}
    hints:
      - en: How steep is the graph at the top of a hill?
        ru: Каков наклон графика на вершине горки?
  value:
    formula: M = f(x)
    about: {en: the value of the function, ru: значение функции}
    hints:
      - en: Of the two stationary points, take the one where the graph stops rising.
        ru: Из двух стационарных точек возьмите ту, где функция перестаёт возрастать.
tests:
  - name: by the second derivative
    steps: |
      f'(x) = 3x^2 - 12x - 36          => correct progress>0
      3x^2 - 12x - 36 = 0              => correct stationary
      x^2 - 4x - 12 = 0                => correct
      (x - 6)(x + 2) = 0               => correct
      x = 6 or x = -2                  => correct
      f''(x) = 6x - 12                 => correct
      f''(-2) = -24 < 0                => correct
      M = f(-2) = -8 - 24 + 72 + 10    => correct
      M = 50                           => correct solved score=1
  - name: by the sign of the derivative
    steps: |
      y' = 3x^2 - 12x - 36 = 3(x + 2)(x - 6)  => correct
      y' = 0                                  => correct
      x_1 = -2, x_2 = 6                       => correct
      y' > 0 for x < -2                       => correct
      y' < 0 for -2 < x < 6                   => correct
      y(-2) = 50                              => correct
      M = 50                                  => correct solved score=1
  - name: first steps
    each: true
    steps: |
      x = -2, M = 50     => unsupported solved score<=0.2
      x = 6              => incorrect
      f'(x) = 3x^2 - 12  => incorrect
