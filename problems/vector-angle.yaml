title: {en: Angle between two vectors, ru: Угол между векторами}
topic: linear-algebra
statement:
  en: Find the angle $\varphi$ between $a = {{a}}$ and $b = {{b}}$, to the nearest degree.
  ru: Найдите угол $\varphi$ между векторами $a = {{a}}$ и $b = {{b}}$ с точностью до градуса.
quantities:
  a: {about: {en: the first vector, ru: первый вектор}, components: [a_1, a_2, a_3]}
  b: {about: {en: the second vector, ru: второй вектор}, components: [b_1, b_2, b_3]}
  '(a,b)': {en: the scalar product, ru: скалярное произведение}
  '|a|': {en: the length of a, ru: длина вектора a}
  '|b|': {en: the length of b, ru: длина вектора b}
  phi: {about: {en: the angle between a and b, ru: угол между a и b}, unit: deg, where: 0 < phi < 180}
given: # all of whole length
  a: {one_of: [[2, 3, 6], [6, -2, 3], [-3, 6, 2], [2, -6, 3]]}
  b: {one_of: [[8, -9, 12], [9, 12, -8], [-12, 8, 9], [12, 9, 8]]}
find: phi
formulas:
  product:
    formula: (a,b) = a_1*b_1 + a_2*b_2 + a_3*b_3
    about: {en: the scalar product in coordinates, ru: скалярное произведение в координатах}
    hints:
      - en: Take the coordinates of the two vectors in matching pairs.
        ru: Разбейте координаты двух векторов на соответствующие пары.
  length_a:
    formula: '|a| = sqrt(a_1^2 + a_2^2 + a_3^2)'
    about: {en: the length of a, ru: длина вектора a}
    hints:
      - en: A vector is the diagonal of a box whose edges are its coordinates.
        ru: Вектор — это диагональ прямоугольного параллелепипеда, рёбра которого заданы координатами.
  length_b:
    formula: '|b| = sqrt(b_1^2 + b_2^2 + b_3^2)'
    about: {en: the length of b, ru: длина вектора b}
    hints:
      - en: Pythagoras' theorem works in three dimensions too.
        ru: Теорема Пифагора работает и в пространстве.
  cosine:
    formula: cos(phi) = (a,b)/(|a|*|b|)
    about: {en: the angle from the scalar product, ru: угол через скалярное произведение}
    hints:
      - en: The scalar product can also be written with the lengths and the angle.
        ru: Скалярное произведение можно выразить и через длины векторов и угол между ними.
mistakes:
  - instead_of: cosine
    formula: sin(phi) = (a,b)/(|a|*|b|)
    message:
      en: The sine belongs to the cross product. Which function is zero at a right angle?
      ru: Синус относится к векторному произведению. Какая функция равна нулю для прямого угла?
  - instead_of: length_a
    formula: '|a| = a_1^2 + a_2^2 + a_3^2'
    message:
      en: That is the square of the length. One more operation is needed.
      ru: Это квадрат длины. Осталось ещё одно действие.
tests:
  - name: in numbers
    steps: |
      (a,b) = 48 + 18 + 36 = 102      => correct product progress=0.25
      |a| = sqrt(36 + 4 + 9) = 7      => correct length_a
      |b| = sqrt(64 + 81 + 144) = 17  => correct length_b
      cos(phi) = 102/(7*17) = 6/7     => correct cosine progress=1 unsolved
      phi = arccos(6/7) ≈ 31°         => correct solved
  - name: first steps
    each: true
    steps: |
      a*b = |a| |b| cos(phi)      => correct
      |a|^2 = (a,a)               => correct length_a
      phi = 31°                   => unsupported solved
      |a| = a_1 + a_2 + a_3       => suspicious
      sin(phi) = (a,b)/(|a| |b|)  => incorrect code=mistake
