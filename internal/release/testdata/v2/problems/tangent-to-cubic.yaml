title: {en: A tangent to a cubic, ru: Касательная к кубической параболе}
topic: calculus
statement:
  en: Find the tangent to the graph of $f(x) = {{f}}$ at the point where $x = {{a}}$.
  ru: Найдите касательную к графику функции $f(x) = {{f}}$ в точке с абсциссой $x = {{a}}$.
quantities:
  f: {about: {en: the function, ru: функция}, of: x, is: x^3 + p x^2 + q}
  x: {en: the abscissa, ru: абсцисса}
  a: {en: where the tangent touches, ru: абсцисса точки касания}
  p: {en: the coefficient of x², ru: коэффициент при x²}
  q: {en: the constant term, ru: свободный член}
  y: {about: {en: the ordinate on the tangent, ru: ордината точки касательной}, form: k x + b}
given:
  a: {one_of: [-3, -2, 2, 3]}
  p: {one_of: [-7, -6, -5, 5, 6, 7]}
  q: {from: 8, to: 15}
find: y
formulas:
  tangent:
    formula: y = f(a) + f'(a)(x - a)
    about: {en: the equation of a tangent, ru: уравнение касательной}
    hints:
      - en: A line is fixed by one point and its slope. Which point, and what gives the slope?
        ru: Прямую задают точка и угловой коэффициент. Какая это точка и что даёт коэффициент?
mistakes:
  - instead_of: tangent
    formula: y = f(a) + f'(a) x
    message:
      en: The slope is right, but this line misses the point of contact.
      ru: Угловой коэффициент верный, но эта прямая не проходит через точку касания.
tests:
  - name: the point, the slope and the line
    steps: |
      f(-2) = -8 + 28 + 8 = 28  => correct progress>0
      f'(x) = 3x^2 + 14x        => correct
      f'(-2) = 12 - 28 = -16    => correct
      y - 28 = -16(x + 2)       => correct tangent progress=1 unsolved
      y = -16x - 4              => correct solved score=1
  - name: with y for the curve
    steps: |
      dy/dx = 3x^2 + 14x             => correct
      y'(-2) = 3*4 + 14*(-2) = -16   => correct
      y(-2) = 28                     => correct
      y = 28 - 16(x + 2) = -16x - 4  => correct solved score=1
  - name: first steps
    each: true
    steps: |
      y = -16x - 4             => unsupported solved score<=0.2
      f'(-2) = -16             => unsupported progress=0
      f'(x) = 3x^2 + 14x + 8   => incorrect
      y = f(a) + f'(a) x       => incorrect code=mistake
