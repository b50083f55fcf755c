title: {en: The area between two curves, ru: Площадь между двумя линиями}
topic: calculus
statement:
  en: Find the area $A$ that is enclosed by the line $f(x) = {{f}}$ and the parabola $g(x) = {{g}}$.
  ru: Найдите площадь $A$ фигуры, ограниченной прямой $f(x) = {{f}}$ и параболой $g(x) = {{g}}$.
quantities:
  f: {about: {en: the line, ru: прямая}, of: x, is: p x + q}
  g: {about: {en: the parabola, ru: парабола}, of: x, is: x^2}
  x: {en: the abscissa, ru: абсцисса}
  p: {en: the slope of the line, ru: угловой коэффициент прямой}
  q: {en: its intercept, ru: её свободный член}
  a: {about: {en: the left point where they meet, ru: левая точка пересечения}, integer: true}
  b: {about: {en: the right point where they meet, ru: правая точка пересечения}, integer: true, where: b > a}
  A: {about: {en: the area, ru: площадь}, aliases: S}
given: # drawn again until the curves meet at whole numbers
  p: {one_of: [-3, -2, 2, 3, 4]}
  q: {one_of: [8, 10, 12, 15, 21]}
find: A
formulas:
  left:
    formula: f(a) = g(a)
    about: {en: the left point where the curves meet, ru: левая точка пересечения}
    hints: &meet
      - en: The region ends where the two graphs have one height.
        ru: Фигура кончается там, где у графиков одна ордината.
  right:
    formula: f(b) = g(b)
    about: {en: the right point where the curves meet, ru: правая точка пересечения}
    hints: *meet
  area:
    formula: A = ∫_a^b (f(x) - g(x)) dx
    about: {en: area as an integral, ru: площадь как интеграл}
    hints:
      - en: Cut the region into thin upright strips. How tall is each?
        ru: Разрежьте фигуру на узкие вертикальные полоски. Какова высота каждой?
mistakes:
  - instead_of: area
    formula: A = ∫_a^b (g(x) - f(x)) dx
    message:
      en: That is negative. Which graph is on top between the two points?
      ru: Получится отрицательное число. Какой график лежит выше между точками пересечения?
tests:
  - name: the limits, then the integral
    steps: |
      x^2 = 3x + 10                              => correct left right
      x^2 - 3x - 10 = 0                          => correct
      x = -2 or x = 5                            => correct
      A = ∫_{-2}^5 (3x + 10 - x^2) dx            => correct progress<1
      = [3x^2/2 + 10x - x^3/3]_{-2}^5            => correct
      = (75/2 + 50 - 125/3) - (6 - 20 + 8/3)     => correct
      = 343/6                                    => correct solved score=1
  - name: in LaTeX, with a rounded answer
    steps: |
      f(x) = g(x)                                                       => correct
      (x - 5)(x + 2) = 0                                                => correct
      x_1 = -2, x_2 = 5                                                 => correct
      S = \int_{-2}^{5} (3x + 10) dx - \int_{-2}^{5} x^2 dx             => correct
      S = \left(\frac{3x^2}{2} + 10x - \frac{x^3}{3}\right)\Big|_{-2}^{5}  => correct
      S \approx 57.2                                                    => correct solved score=1
  - name: first steps
    each: true
    steps: |
      A = 343/6                          => unsupported solved score<=0.2
      A = ∫_{-2}^5 (x^2 - 3x - 10) dx    => incorrect
      A = ∫_a^b (g(x) - f(x)) dx         => incorrect code=mistake
