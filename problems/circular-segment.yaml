title: {en: Area of a circular segment, ru: Площадь кругового сегмента}
topic: geometry
statement:
  en: >-
    In a circle of radius $R = {{R}}$, a chord is seen from the centre at the angle $\alpha = {{alpha}}$.
    Find the area $S$ of the shaded segment.
  ru: >-
    В круге радиуса $R = {{R}}$ хорда видна из центра под углом $\alpha = {{alpha}}$.
    Найдите площадь $S$ закрашенного сегмента.
picture:
  file: circular-segment.svg
  alt:
    en: Two radii R at the angle alpha. The segment S between their chord and the arc is shaded.
    ru: Два радиуса R образуют угол альфа. Сегмент S между хордой и дугой закрашен.
quantities:
  R: {about: {en: the radius, ru: радиус}, unit: cm, aliases: r}
  alpha: {about: {en: the central angle, ru: центральный угол}, unit: deg}
  S_1: {about: {en: the area of the sector, ru: площадь сектора}, unit: cm^2}
  S_2: {about: {en: the area of the triangle, ru: площадь треугольника}, unit: cm^2}
  S: {about: {en: the area of the segment, ru: площадь сегмента}, unit: cm^2}
given:
  R: {one_of: [6, 12, 18]}
  alpha: {one_of: [60, 120, 150]}
find: S
formulas:
  sector:
    formula: S_1 = pi*R^2*alpha/360°
    about: {en: the area of a sector, ru: площадь сектора}
    hints:
      - en: What part of the whole circle lies between the two radii?
        ru: Какая часть всего круга заключена между двумя радиусами?
  triangle:
    formula: S_2 = R^2*sin(alpha)/2
    about: {en: the area from two sides and an angle, ru: площадь по двум сторонам и углу}
    hints:
      - en: You know two sides of the triangle and the angle between them.
        ru: В треугольнике известны две стороны и угол между ними.
  segment:
    formula: S = S_1 - S_2
    about: {en: the area of a segment, ru: площадь сегмента}
    hints:
      - en: The chord cuts the sector into two figures.
        ru: Хорда делит сектор на две фигуры.
mistakes:
  - instead_of: segment
    formula: S = S_1
    message:
      en: That is the whole sector. Only the part beyond the chord is shaded.
      ru: Это весь сектор, а закрашена только его часть за хордой.
  - instead_of: triangle
    formula: S_2 = R^2/2
    message:
      en: That would be right for a right angle. Here the angle matters.
      ru: Так было бы при прямом угле. Здесь угол нужно учесть.
tests:
  - name: in letters first
    steps: |
      S_1 = pi R^2 alpha/360° = 15 pi  => correct sector
      S_2 = R^2 sin(alpha)/2 = 9       => correct triangle
      S = S_1 - S_2 ≈ 38.1 cm^2        => correct segment progress=1 solved
  - name: first steps
    each: true
    steps: |
      S = R^2/2*(alpha - sin(alpha))  => correct progress=1
      S_1/(pi R^2) = 150/360          => correct sector
      S = 38.1 cm^2                   => unsupported solved
      S = S_1                         => incorrect code=mistake
