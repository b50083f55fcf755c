title: {en: Altitude of a right triangle, ru: Высота прямоугольного треугольника}
topic: geometry
statement:
  en: A right triangle has legs $a = {{a}}$ and $b = {{b}}$. Find the altitude $h$ to its hypotenuse.
  ru: Катеты прямоугольного треугольника равны $a = {{a}}$ и $b = {{b}}$. Найдите высоту $h$, проведённую к гипотенузе.
picture:
  file: right-triangle-altitude.svg
  alt:
    en: A right triangle with legs a and b. The altitude h cuts a piece p, next to a, from the hypotenuse c.
    ru: Прямоугольный треугольник с катетами a и b. Высота h отсекает от гипотенузы c отрезок p, прилежащий к a.
quantities:
  a: {about: {en: the shorter leg, ru: меньший катет}, unit: cm}
  b: {about: {en: the longer leg, ru: больший катет}, unit: cm}
  c: {about: {en: the hypotenuse, ru: гипотенуза}, unit: cm, where: c > 0, integer: true}
  S: {about: {en: the area, ru: площадь}, unit: cm^2}
  p: {about: {en: the projection of a on the hypotenuse, ru: проекция катета a на гипотенузу}, unit: cm}
  h: {about: {en: the altitude, ru: высота}, unit: cm, where: h > 0}
given: # drawn again until c is whole
  a: {one_of: [6, 9, 18, 21]}
  b: {one_of: [8, 12, 24, 28]}
find: h
formulas:
  pythagoras:
    formula: c^2 = a^2 + b^2
    about: {en: Pythagoras' theorem, ru: теорема Пифагора}
    hints:
      - en: Two sides of a right triangle fix the third.
        ru: Две стороны прямоугольного треугольника определяют третью.
  area_legs:
    formula: S = a*b/2
    about: {en: the area from the legs, ru: площадь через катеты}
    hints:
      - en: Complete the triangle to a rectangle.
        ru: Достройте треугольник до прямоугольника.
  area_base:
    formula: S = c*h/2
    about: {en: the area from base and height, ru: площадь через основание и высоту}
    hints:
      - en: Find the same area again, with the hypotenuse as the base.
        ru: Выразите ту же площадь ещё раз, приняв за основание гипотенузу.
  similar:
    formula: p/a = a/c
    about: {en: similar triangles, ru: подобие треугольников}
    hints:
      - en: The altitude cuts off a triangle with the same angles as the whole.
        ru: Высота отсекает треугольник с теми же углами, что у исходного.
  small:
    formula: a^2 = h^2 + p^2
    about: {en: Pythagoras' theorem in the small triangle, ru: теорема Пифагора для малого треугольника}
    hints:
      - en: The altitude is a leg of a smaller right triangle.
        ru: Высота служит катетом меньшего прямоугольного треугольника.
mistakes:
  - instead_of: pythagoras
    formula: c = a + b
    message:
      en: The straight way is shorter than the way round. The theorem is about squares.
      ru: Путь по прямой короче пути в обход. В теореме речь идёт о квадратах сторон.
  - instead_of: area_legs
    formula: S = a*b
    message:
      en: That is the area of the whole rectangle on these legs.
      ru: Это площадь целого прямоугольника с такими сторонами.
tests:
  - name: by the area
    steps: |
      c = sqrt(441 + 784) = 35 cm  => correct pythagoras
      S = 21*28/2 = 294 cm^2       => correct area_legs
      h = 2*294/35 = 16.8 cm       => correct area_base progress=1 solved
  - name: by similar triangles
    steps: |
      c^2 = 21^2 + 28^2 = 1225        => correct pythagoras
      c = 35                          => correct
      p = 21^2/35 = 12.6              => correct similar
      h = sqrt(21^2 - 12.6^2) = 16.8  => correct small progress=1 solved
  - name: first steps
    each: true
    steps: |
      h = ab/c               => correct area_legs area_base
      1/h^2 = 1/a^2 + 1/b^2  => correct progress=1
      h = 16.8 cm            => unsupported solved
      c = a + b              => incorrect code=mistake
