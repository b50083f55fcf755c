title: {en: A normal to a hyperbola, ru: Нормаль к гиперболе}
topic: calculus
statement:
  en: The normal to the graph of $f(x) = {{f}}$ is drawn at the point where $x = {{a}}$. Find its slope $m$ and its equation.
  ru: К графику функции $f(x) = {{f}}$ в точке с абсциссой $x = {{a}}$ проведена нормаль. Найдите её угловой коэффициент $m$ и её уравнение.
quantities:
  f: {about: {en: the function, ru: функция}, of: x, is: p/x + q}
  x: {en: the abscissa, ru: абсцисса}
  a: {en: where the normal meets the graph, ru: абсцисса точки на графике}
  p: {en: the numerator, ru: числитель}
  q: {en: the constant term, ru: свободный член}
  m: {en: the slope of the normal, ru: угловой коэффициент нормали}
  y: {about: {en: the ordinate on the normal, ru: ордината точки нормали}, form: k x + b}
given:
  a: {one_of: [2, 3, 6]}
  p: {one_of: [12, 18, 24]}
  q: {one_of: [5, 7, 11]}
find: [m, y]
formulas:
  perpendicular:
    formula: m = -1/f'(a)
    about: {en: the slopes of perpendicular lines, ru: условие перпендикулярности прямых}
    hints:
      - en: The normal is at right angles to the tangent. What is the product of their slopes?
        ru: Нормаль перпендикулярна касательной. Чему равно произведение их угловых коэффициентов?
  line:
    formula: y = f(a) + m (x - a)
    about: {en: a line through a point, ru: прямая через данную точку}
    hints:
      - en: The normal passes through the point of the graph.
        ru: Нормаль проходит через точку графика.
mistakes:
  - instead_of: perpendicular
    formula: m = f'(a)
    message:
      en: That is the slope of the tangent.
      ru: Это угловой коэффициент касательной.
tests:
  - name: by the slope of the tangent
    steps: |
      f(x) = 24x^(-1) + 7   => correct progress=0
      f'(x) = -24x^(-2)     => correct progress>0
      f'(2) = -24/4 = -6    => correct
      m = 1/6               => correct
      f(2) = 12 + 7 = 19    => correct
      y - 19 = (x - 2)/6    => correct unsolved
      y = x/6 + 56/3        => correct solved score=1
  - name: first steps
    each: true
    steps: |
      m = -1/f'(2)      => correct perpendicular
      m = f'(2)         => incorrect code=mistake
      f'(x) = 24/x^2    => incorrect
      m = 1/6           => unsupported progress=0
