title: {en: Area of a triangle in space, ru: Площадь треугольника в пространстве}
topic: linear-algebra
statement:
  en: Two sides of a triangle are the vectors $a = {{a}}$ and $b = {{b}}$. Find its area $S$.
  ru: Найдите площадь $S$ треугольника, построенного на векторах $a = {{a}}$ и $b = {{b}}$.
quantities:
  a: {about: {en: the first side, ru: первая сторона}, components: [a_1, a_2, a_3]}
  b: {about: {en: the second side, ru: вторая сторона}, components: [b_1, b_2, b_3]}
  n: {about: {en: the cross product of a and b, ru: векторное произведение a на b}, components: [n_1, n_2, n_3]}
  '|n|': {about: {en: the length of n, ru: длина вектора n}, integer: true, where: '|n| < 50'}
  S: {en: the area of the triangle, ru: площадь треугольника}
given: # drawn again until the length of n is a small whole number
  a: [{from: 2, to: 6}, {from: -5, to: -2}, {from: 2, to: 7}]
  b: [{from: 2, to: 8}, {from: -6, to: 6}, {from: 2, to: 8}]
find: S
formulas:
  cross:
    formula: n = [a_2*b_3 - a_3*b_2; a_3*b_1 - a_1*b_3; a_1*b_2 - a_2*b_1]
    about: {en: the cross product, ru: векторное произведение}
    hints:
      - en: Write a determinant whose rows are the unit vectors, then a, then b.
        ru: Составьте определитель, в строках которого стоят орты, координаты a и координаты b.
  length:
    formula: '|n| = sqrt(n_1^2 + n_2^2 + n_3^2)'
    about: {en: the length of a vector, ru: длина вектора}
    hints:
      - en: Pythagoras' theorem works in three dimensions too.
        ru: Теорема Пифагора работает и в пространстве.
  area:
    formula: S = |n|/2
    about: {en: the area from the cross product, ru: площадь через векторное произведение}
    hints:
      - en: The length of a cross product is the area of a figure. Which one?
        ru: Длина векторного произведения равна площади некоторой фигуры. Какой?
mistakes:
  - instead_of: cross
    formula: n = [a_2*b_3 - a_3*b_2; a_1*b_3 - a_3*b_1; a_1*b_2 - a_2*b_1]
    message:
      en: Check the middle coordinate. The signs of the minors alternate.
      ru: Проверьте вторую координату. Знаки миноров чередуются.
  - instead_of: area
    formula: S = |n|
    message:
      en: That is the area of the whole parallelogram. How much of it is the triangle?
      ru: Это площадь всего параллелограмма. Какую его часть занимает треугольник?
tests:
  - name: by the cross product
    steps: |
      n = a × b = [-20 + 14; 42 - 15; -6 + 24]  => correct cross
      n = [-6; 27; 18]                          => correct
      |n| = sqrt(36 + 729 + 324) = 33           => correct length
      S = 33/2 = 16.5                           => correct area progress=1 solved
  - name: first steps
    each: true
    steps: |
      S = |a × b|/2                     => correct progress=1
      S = sqrt((a,a)(b,b) - (a,b)^2)/2  => correct progress=1
      S = 16.5                          => unsupported solved
      n = [-6; -27; 18]                 => incorrect code=mistake
      S = |n|                           => incorrect code=mistake
