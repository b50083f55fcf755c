title: {en: Volume of a cone, ru: Объём конуса}
topic: geometry
statement:
  en: A cone has slant height $l = {{l}}$, and its base has diameter $d = {{d}}$. Find its volume $V$.
  ru: Образующая конуса равна $l = {{l}}$, а диаметр основания равен $d = {{d}}$. Найдите объём конуса $V$.
picture:
  file: cone-volume.svg
  alt:
    en: A cone with height h, slant height l and base radius r.
    ru: Конус с высотой h, образующей l и радиусом основания r.
quantities:
  l: {en: the slant height, ru: образующая}
  d: {en: the diameter of the base, ru: диаметр основания}
  r: {about: {en: the radius of the base, ru: радиус основания}, aliases: R}
  h: {about: {en: the height, ru: высота}, aliases: H, where: h > 0, integer: true}
  S: {en: the area of the base, ru: площадь основания}
  V: {en: the volume, ru: объём}
given: # drawn again until h is whole
  l: {one_of: [5, 10, 13, 15, 17]}
  d: {one_of: [6, 10, 12, 16, 18, 24]}
find: V
formulas:
  radius:
    formula: r = d/2
    about: {en: radius and diameter, ru: радиус и диаметр}
    hints:
      - en: The diameter goes right across the base, and the radius only to its centre.
        ru: Диаметр пересекает всё основание, а радиус доходит только до центра.
  pythagoras:
    formula: l^2 = h^2 + r^2
    about: {en: Pythagoras' theorem, ru: теорема Пифагора}
    hints:
      - en: Cut the cone along its axis and look for a right triangle.
        ru: Рассмотрите осевое сечение конуса и найдите в нём прямоугольный треугольник.
  base:
    formula: S = pi*r^2
    about: {en: the area of a circle, ru: площадь круга}
    hints:
      - en: What shape is the base?
        ru: Какая фигура лежит в основании конуса?
  volume:
    formula: V = S*h/3
    about: {en: the volume of a cone, ru: объём конуса}
    hints:
      - en: Compare the cone with a cylinder of the same base and height.
        ru: Сравните конус с цилиндром, у которого те же основание и высота.
mistakes:
  - instead_of: volume
    formula: V = S*h
    message:
      en: That is the volume of a cylinder. The cone fills only part of it.
      ru: Это объём цилиндра. Конус занимает лишь его часть.
  - instead_of: volume
    formula: V = S*l/3
    message:
      en: The volume needs the height, which is shorter than the slant height.
      ru: Для объёма нужна высота, а она короче образующей.
  - instead_of: base
    formula: S = pi*d^2
    message:
      en: That uses the diameter where the radius is needed.
      ru: Здесь вместо радиуса взят диаметр.
tests:
  - name: in numbers
    steps: |
      r = 10/2 = 5                => correct radius
      h = sqrt(169 - 25) = 12     => correct pythagoras
      V = 1/3*pi*5^2*12 = 100 pi  => correct base volume progress=1 solved
  - name: first steps
    each: true
    steps: |
      V = pi d^2 h/12        => correct radius base volume
      h = sqrt(l^2 - d^2/4)  => correct radius pythagoras
      V = 100 pi             => unsupported solved
      V = pi r^2 h           => incorrect code=mistake
      V = pi r^2 l/3         => incorrect code=mistake
