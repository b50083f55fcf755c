title: {en: A line through two points, ru: Прямая через две точки}
topic: algebra
statement:
  en: The line $y = kx + b$ passes through $({{x_1}}, {{y_1}})$ and $({{x_2}}, {{y_2}})$. Find $k$ and $b$.
  ru: Прямая $y = kx + b$ проходит через точки $({{x_1}}; {{y_1}})$ и $({{x_2}}; {{y_2}})$. Найдите $k$ и $b$.
quantities:
  x_1: {en: the first point's x, ru: абсцисса первой точки}
  y_1: {en: the first point's y, ru: ордината первой точки}
  x_2: {en: the second point's x, ru: абсцисса второй точки}
  y_2: {en: the second point's y, ru: ордината второй точки}
  k: {about: {en: the slope, ru: угловой коэффициент}, aliases: m, integer: true}
  b: {en: the intercept, ru: свободный член}
given: # drawn again until k is whole
  x_1: {from: -4, to: -2}
  y_1: {from: -15, to: 15}
  x_2: {from: 2, to: 6}
  y_2: {from: -15, to: 25}
find: [k, b]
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
      k = (25 - 7)/(4 + 2) = 3  => correct slope progress=0.5
      7 = 3*(-2) + b            => correct first progress=1
      b = 13                    => correct solved
  - name: as a system
    steps: |
      -2k + b = 7    => correct first
      4k + b = 25    => correct second progress=1
      6k = 18        => correct
      k = 3, b = 13  => correct solved
  - name: first steps
    each: true
    steps: |
      b = y_1 - k x_1       => correct first
      k = 3                 => unsupported
      k = (4 + 2)/(25 - 7)  => incorrect
      k = (25 - 7)/(4 - 2)  => incorrect
