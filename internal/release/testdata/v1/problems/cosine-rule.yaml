title: {en: Two sides and the angle between them, ru: Две стороны и угол между ними}
topic: geometry
statement:
  en: Two sides of a triangle are $a = {{a}}$ and $b = {{b}}$, and the angle between them is $\gamma = {{gamma}}$.
  ru: Две стороны треугольника равны $a = {{a}}$ и $b = {{b}}$, а угол между ними равен $\gamma = {{gamma}}$.
picture:
  file: cosine-rule.svg
  alt:
    en: A triangle with the angle gamma between the sides a and b, opposite the side c.
    ru: Треугольник с углом гамма между сторонами a и b, напротив стороны c.
quantities:
  a: {about: {en: the first side, ru: первая сторона}, unit: cm}
  b: {about: {en: the second side, ru: вторая сторона}, unit: cm}
  gamma: {about: {en: the angle between a and b, ru: угол между a и b}, unit: deg}
  c: {about: {en: the third side, ru: третья сторона}, unit: cm, where: c > 0, integer: true}
  p: {about: {en: half the perimeter, ru: полупериметр}, unit: cm}
  S: {about: {en: the area, ru: площадь}, unit: cm^2}
given: # drawn again until c is whole
  a: {from: 3, to: 9}
  b: {one_of: [5, 8, 10, 15, 16]}
  gamma: 120
parts:
  - {find: c, ask: {en: Find the third side $c$., ru: Найдите третью сторону $c$.}}
  - {find: S, ask: {en: Find the area $S$., ru: Найдите площадь $S$.}}
formulas:
  cosines:
    formula: c^2 = a^2 + b^2 - 2*a*b*cos(gamma)
    about: {en: the cosine rule, ru: теорема косинусов}
    hints:
      - en: Which theorem extends Pythagoras' to an angle that is not right?
        ru: Какая теорема обобщает теорему Пифагора на случай произвольного угла?
  area:
    formula: S = a*b*sin(gamma)/2
    about: {en: the area from two sides and an angle, ru: площадь по двум сторонам и углу}
    hints:
      - en: Take one known side as the base. Find the height from the other side and the angle.
        ru: Примите одну известную сторону за основание, а высоту выразите через другую сторону и угол.
  semiperimeter:
    formula: p = (a + b + c)/2
    about: {en: half the perimeter, ru: полупериметр}
    hints:
      - en: How far is it halfway round the triangle?
        ru: Какой путь вы пройдёте, обойдя треугольник наполовину?
  heron:
    formula: S = sqrt(p*(p - a)*(p - b)*(p - c))
    about: {en: Heron's formula, ru: формула Герона}
    hints:
      - en: One formula gives the area from the three sides alone.
        ru: Есть формула, которая даёт площадь по трём сторонам.
mistakes:
  - instead_of: cosines
    formula: c^2 = a^2 + b^2 + 2*a*b*cos(gamma)
    message:
      en: Check the sign of the last term. The cosine of an obtuse angle is negative.
      ru: Проверьте знак последнего слагаемого. Косинус тупого угла отрицателен.
  - instead_of: cosines
    formula: c^2 = a^2 + b^2
    message:
      en: Pythagoras' theorem needs a right angle. Here the angle adds a term of its own.
      ru: Теорема Пифагора верна только для прямого угла. Здесь нужно ещё одно слагаемое.
  - instead_of: area
    formula: S = a*b*sin(gamma)
    message:
      en: That is the area of the parallelogram on these sides.
      ru: Это площадь параллелограмма с такими сторонами.
tests:
  - name: by the sine of the angle
    steps: |
      c^2 = 49 + 64 - 2*7*8*cos(120°) = 169  => correct cosines
      c = 13 cm                              => correct unsolved
      S = 1/2*7*8*sin(120°) = 14 sqrt(3)     => correct area progress=1 solved
  - name: by Heron's formula
    steps: |
      c = sqrt(49 + 64 + 56) = 13     => correct cosines
      p = (7 + 8 + 13)/2 = 14         => correct semiperimeter
      S = sqrt(14*7*6*1) ≈ 24.2 cm^2  => correct heron progress=1 solved
  - name: first steps
    each: true
    steps: |
      cos(gamma) = (a^2 + b^2 - c^2)/(2ab)  => correct cosines
      c = 13 cm                             => unsupported unsolved
      c^2 = a^2 + b^2                       => incorrect code=mistake
      S = a b sin(gamma)                    => incorrect code=mistake
