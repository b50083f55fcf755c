title: {en: A line through two points, ru: Прямая через две точки}
topic: algebra
statement:
  en: A line passes through $({{x_1}}, {{y_1}})$ and $({{x_2}}, {{y_2}})$. Find its equation, with $y$ in terms of $x$.
  ru: Прямая проходит через точки $({{x_1}}; {{y_1}})$ и $({{x_2}}; {{y_2}})$. Составьте её уравнение, выразив $y$ через $x$.
quantities:
  x_1: {en: the first point's x, ru: абсцисса первой точки}
  y_1: {en: the first point's y, ru: ордината первой точки}
  x_2: {en: the second point's x, ru: абсцисса второй точки}
  y_2: {en: the second point's y, ru: ордината второй точки}
  x: {en: the x of any point on the line, ru: абсцисса произвольной точки прямой}
  y: {en: the y of that point, ru: ордината этой точки}
  k: {about: {en: the slope, ru: угловой коэффициент}, aliases: m, integer: true, where: abs(k) > 1}
  b: {en: the intercept, ru: свободный член}
given: # drawn again until k is whole and not 0 or ±1
  x_1: {from: -4, to: -2}
  y_1: {from: -15, to: 15}
  x_2: {from: 2, to: 6}
  y_2: {from: -15, to: 25}
  x: any
find: y
formulas:
  slope:
    formula: k = (y_2 - y_1)/(x_2 - x_1)
    about: {en: the slope from two points, ru: угловой коэффициент по двум точкам}
    hints:
      - en: How much does y change when x grows by 1?
        ru: На сколько меняется y, когда x увеличивается на 1?
  first:
    formula: y_1 = k*x_1 + b
    about: {en: the first point is on the line, ru: первая точка лежит на прямой}
    hints: &point
      - en: What does it mean for the coordinates that the point is on the line?
        ru: Что можно сказать о координатах точки, если она лежит на прямой?
  second:
    formula: y_2 = k*x_2 + b
    about: {en: the second point is on the line, ru: вторая точка лежит на прямой}
    hints: *point
  line:
    formula: y = k*x + b
    about: {en: the equation of a line, ru: уравнение прямой}
    hints:
      - en: Two numbers fix a line, its slope and the height at which it crosses the y axis.
        ru: Прямую задают два числа — её наклон и точка пересечения с осью ординат.
mistakes:
  - instead_of: slope
    formula: k = (x_2 - x_1)/(y_2 - y_1)
    message:
      en: The fraction is upside down. A steep line should have a large slope.
      ru: Дробь перевёрнута. У крутой прямой угловой коэффициент должен быть большим.
  - instead_of: slope
    formula: k = (y_2 - y_1)/(x_1 - x_2)
    message:
      en: Take the points in the same order above and below the line of the fraction.
      ru: В числителе и знаменателе точки нужно брать в одном и том же порядке.
tests:
  - name: slope first
    steps: |
      k = (7 + 13)/(6 + 4) = 2  => correct slope
      7 = 2*6 + b               => correct second
      b = -5                    => correct unsolved
      y = 2x - 5                => correct line progress=1 solved
  - name: as a system
    steps: |
      -4k + b = -13        => correct first
      6k + b = 7           => correct second
      10k = 20             => correct
      k = 2, b = -5        => correct
      y = kx + b = 2x - 5  => correct line progress=1 solved
  - name: first steps
    each: true
    steps: |
      y - y_1 = k(x - x_1)  => correct first line
      y = 2x - 5            => unsupported solved
      k = (6 + 4)/(7 + 13)  => incorrect code=mistake
      k = (7 - 13)/(6 - 4)  => incorrect
