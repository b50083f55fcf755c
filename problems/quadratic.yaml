title: {en: A quadratic equation, ru: Квадратное уравнение}
topic: equations
statement:
  en: >-
    Solve $ax^2 + bx + c = 0$, where $a = {{a}}$, $b = {{b}}$ and $c = {{c}}$.
    Use the discriminant or Vieta's formulas, or complete the square to get $(x + p)^2 = q$.
  ru: >-
    Решите уравнение $ax^2 + bx + c = 0$, где $a = {{a}}$, $b = {{b}}$, $c = {{c}}$.
    Можно найти дискриминант, применить теорему Виета или выделить полный квадрат: $(x + p)^2 = q$.
quantities:
  a: {en: the leading coefficient, ru: старший коэффициент}
  b: {en: the coefficient of x, ru: коэффициент при x}
  c: {en: the constant term, ru: свободный член}
  D: {about: {en: the discriminant, ru: дискриминант}, aliases: Delta}
  p: {about: {en: the number inside the square, ru: число в скобках полного квадрата}, integer: true}
  q: {en: the value of the completed square, ru: значение полного квадрата}
  x_1: {about: {en: one root, ru: один корень}, integer: true}
  x_2: {about: {en: the other root, ru: другой корень}, integer: true}
given: # drawn again until the roots are whole numbers
  a: {one_of: [2, 3]}
  b: {one_of: [-30, -24, -20, -12, 12, 20, 24, 30]}
  c: {one_of: [-96, -80, -60, 42, 48, 54]}
find: [x_1, x_2]
stated: a*x^2 + b*x + c = 0
interchangeable: [[x_1, x_2]]
formulas:
  discriminant:
    formula: D = b^2 - 4*a*c
    about: {en: the discriminant, ru: дискриминант}
    hints:
      - en: One number, made of all three coefficients, tells how many roots there are.
        ru: Одно число, составленное из трёх коэффициентов, показывает, сколько у уравнения корней.
  root_plus:
    formula: x_1 = (-b + sqrt(D))/(2*a)
    about: {en: the quadratic formula with a plus, ru: формула корней со знаком плюс}
    hints:
      - en: The roots lie on either side of the parabola's axis. The discriminant tells how far.
        ru: Корни лежат по обе стороны от оси параболы. Как далеко от неё, подскажет дискриминант.
  root_minus:
    formula: x_2 = (-b - sqrt(D))/(2*a)
    about: {en: the quadratic formula with a minus, ru: формула корней со знаком минус}
    hints:
      - en: The formulas for the two roots differ in just one sign.
        ru: Формулы двух корней отличаются только одним знаком.
  shift:
    formula: p = b/(2*a)
    about: {en: the number that completes the square, ru: выделение полного квадрата}
    hints:
      - en: Divide the equation by $a$ and compare its middle term with that of $(x + p)^2$.
        ru: Разделите уравнение на $a$ и сравните слагаемое с $x$ с таким же слагаемым в $(x + p)^2$.
  remainder:
    formula: q = p^2 - c/a
    about: {en: the right side of the completed square, ru: правая часть после выделения квадрата}
    hints:
      - en: Whatever you add on the left to make a square, add on the right too.
        ru: Всё, что вы добавили слева до полного квадрата, добавьте и справа.
  square:
    formula: (x + p)^2 = q # lint: allow quoted
    about: {en: the completed square, ru: полный квадрат}
    hints:
      - en: Fold the left side into a square. Remember that two numbers have the same square.
        ru: Сверните левую часть в квадрат. Помните, что один и тот же квадрат бывает у двух чисел.
  sum:
    formula: x_1 + x_2 = -b/a
    about: {en: Vieta's formula for the sum, ru: теорема Виета для суммы корней}
    hints:
      - en: Multiply out $a(x - x_1)(x - x_2)$ and look at the coefficient of $x$.
        ru: Раскройте скобки в $a(x - x_1)(x - x_2)$ и посмотрите на коэффициент при $x$.
  product:
    formula: x_1*x_2 = c/a
    about: {en: Vieta's formula for the product, ru: теорема Виета для произведения корней}
    hints:
      - en: Multiply out $a(x - x_1)(x - x_2)$ and look at the constant term.
        ru: Раскройте скобки в $a(x - x_1)(x - x_2)$ и посмотрите на свободный член.
mistakes:
  - instead_of: discriminant
    formula: D = b^2 + 4*a*c
    message:
      en: Check the sign between the two terms, and then the sign of c itself.
      ru: Проверьте знак между слагаемыми, а затем знак самого c.
  - instead_of: root_plus
    formula: x_1 = (b + sqrt(D))/(2*a)
    message:
      en: Nearly. In the quadratic formula b changes its sign.
      ru: Почти верно. В формуле корней b берут с противоположным знаком.
  - instead_of: sum
    formula: x_1 + x_2 = b/a
    message:
      en: The sum of the roots has the opposite sign.
      ru: У суммы корней противоположный знак.
  - instead_of: product
    formula: x_1*x_2 = c
    message:
      en: That holds only when the leading coefficient is 1. Divide the equation by it first.
      ru: Так бывает только в приведённом уравнении. Сначала разделите его на старший коэффициент.
tests:
  - name: by the discriminant
    steps: |
      D = b^2 - 4ac = 144 + 640 = 784  => correct discriminant
      x_{1,2} = (12 ± 28)/4            => correct root_plus root_minus progress=1 unsolved
      x_1 = 10, x_2 = -4               => correct solved
  - name: by Vieta's formulas
    steps: |
      x_1 + x_2 = 12/2 = 6   => correct sum progress=0.5
      x_1 x_2 = -80/2 = -40  => correct product progress=1
      x_1 = -4, x_2 = 10     => correct solved
  - name: by completing the square
    steps: |
      p = b/(2a) = -3              => correct shift
      q = p^2 - c/a = 9 + 40 = 49  => correct remainder
      (x - 3)^2 = 49               => correct square progress=1
      x = 3 ± 7                    => correct
      x = 10 or x = -4             => correct solved
  - name: by factoring
    steps: |
      x^2 - 6x - 40 = 0    => correct
      (x - 10)(x + 4) = 0  => correct unsolved
      x = 10 or x = -4     => correct progress=1 solved
  - name: first steps
    each: true
    steps: |
      2x^2 - 12x - 80 = 0  => correct - progress=0
      x_1 = 10, x_2 = -4   => unsupported progress=0 solved
      D = b^2 + 4ac        => incorrect code=mistake
      x_1 + x_2 = b/a      => incorrect code=mistake
      x_1 x_2 = -80        => incorrect code=mistake
