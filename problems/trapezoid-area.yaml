title: {en: Area of an isosceles trapezoid, ru: Площадь равнобедренной трапеции}
topic: geometry
statement:
  en: An isosceles trapezoid has bases $a = {{a}}$ and $b = {{b}}$ and legs $c = {{c}}$. Find its area $S$.
  ru: Основания равнобедренной трапеции равны $a = {{a}}$ и $b = {{b}}$, а боковая сторона равна $c = {{c}}$. Найдите площадь $S$.
picture:
  file: trapezoid-area.svg
  alt:
    en: A trapezoid with bases a and b and legs c. The height h cuts a piece x from the longer base a.
    ru: Трапеция с основаниями a и b и боковыми сторонами c. Высота h отсекает от большего основания a отрезок x.
quantities:
  a: {en: the longer base, ru: большее основание}
  b: {en: the shorter base, ru: меньшее основание}
  c: {en: the leg, ru: боковая сторона}
  x: {about: {en: the piece that the height cuts off, ru: отсечённый высотой отрезок}, integer: true}
  h: {about: {en: the height, ru: высота}, where: h > 0, integer: true}
  S: {en: the area, ru: площадь}
given: # drawn again until x and h are whole
  a: {from: 16, to: 30}
  b: {from: 4, to: 14}
  c: {one_of: [5, 10, 13, 17]}
find: S
formulas:
  overhang:
    formula: x = (a - b)/2
    about: {en: the symmetry of the trapezoid, ru: симметрия трапеции}
    hints:
      - en: Drop both heights from the shorter base. Into what pieces do they cut the longer one?
        ru: Опустите высоты из обоих концов меньшего основания. На какие части они делят большее?
  pythagoras:
    formula: c^2 = h^2 + x^2
    about: {en: Pythagoras' theorem, ru: теорема Пифагора}
    hints:
      - en: Look for a right triangle that has the height as a side.
        ru: Найдите прямоугольный треугольник, одна из сторон которого — высота трапеции.
  area:
    formula: S = (a + b)/2*h
    about: {en: the area of a trapezoid, ru: площадь трапеции}
    hints:
      - en: A diagonal cuts the trapezoid into two triangles of the same height.
        ru: Диагональ делит трапецию на два треугольника с одинаковой высотой.
mistakes:
  - instead_of: overhang
    formula: x = a - b
    message:
      en: The longer base sticks out at both ends, and x is only one of them.
      ru: Большее основание выступает с двух сторон, а x — только один из этих отрезков.
  - instead_of: area
    formula: S = (a + b)/2*c
    message:
      en: The leg is slanted, so it is not the height.
      ru: Боковая сторона наклонена, поэтому это не высота.
tests:
  - name: in numbers
    steps: |
      x = (19 - 13)/2 = 3     => correct overhang
      h = sqrt(25 - 9) = 4    => correct pythagoras
      S = (19 + 13)/2*4 = 64  => correct area progress=1 solved
  - name: first steps
    each: true
    steps: |
      h^2 = c^2 - ((a - b)/2)^2  => correct overhang pythagoras
      S = b h + x h              => correct overhang area
      h = 4                      => unsupported
      x = 19 - 13                => incorrect code=mistake
      S = (a + b) c/2            => incorrect code=mistake
