title: {en: Distance between two vectors, ru: Расстояние между векторами}
topic: linear-algebra
statement:
  en: Find the distance $p(a,b)$ between the vectors $a = {{a}}$ and $b = {{b}}$.
  ru: Найдите расстояние $p(a,b)$ между векторами $a = {{a}}$ и $b = {{b}}$.
quantities:
  a: {about: {en: the first vector, ru: первый вектор}, components: [a_1, a_2]}
  b: {about: {en: the second vector, ru: второй вектор}, components: [b_1, b_2]}
  c: {about: {en: the difference of a and b, ru: разность векторов a и b}, components: [c_1, c_2]}
  '(c,c)': {en: the scalar square of c, ru: скалярный квадрат вектора c}
  '|c|': {en: the length of c, ru: длина вектора c}
  'p(a,b)': {en: the distance between a and b, ru: расстояние между a и b}
given:
  a: [1, 2]
  b: [3, 4]
find: p(a,b)
formulas:
  distance:
    formula: p(a,b) = |c|
    about: {en: the definition of distance, ru: определение расстояния}
    hints:
      - en: Draw both vectors from one point. Which vector joins their tips?
        ru: Отложите оба вектора от одной точки. Какой вектор соединяет их концы?
  length:
    formula: '|c| = sqrt((c,c))'
    about: {en: the length of a vector, ru: длина вектора}
    hints:
      - en: What do you get when you multiply a vector by itself?
        ru: Что получится, если скалярно умножить вектор на себя?
  square:
    formula: (c,c) = c_1^2 + c_2^2
    about: {en: the scalar square in coordinates, ru: скалярный квадрат в координатах}
    hints:
      - en: Recall the scalar product in coordinates. Here both factors are the same.
        ru: Вспомните скалярное произведение в координатах. Здесь оба множителя одинаковы.
  difference:
    formula: c = a - b
    about: {en: the difference of vectors, ru: разность векторов}
    hints:
      - en: Which vector leads from the tip of b to the tip of a? Work coordinate by coordinate.
        ru: Какой вектор ведёт из конца b в конец a? Считайте покоординатно.
mistakes:
  - instead_of: difference
    formula: c = a + b
    message:
      en: That is the sum of the vectors. Distance is measured along their difference.
      ru: Это сумма векторов, а расстояние измеряют по их разности.
  - instead_of: difference
    formula: c = b - a
    message:
      en: That vector has the right length, but c points the other way, from b to a.
      ru: Длина у этого вектора верная, но c направлен в другую сторону, от b к a.
  - instead_of: length
    formula: '|c| = (c,c)'
    message:
      en: That is the square of the length. One more operation is needed.
      ru: Это квадрат длины. Осталось ещё одно действие.
tests:
  - name: one formula at a time
    steps: |
      c = a - b = [-2; -2]         => correct difference progress=0.25
      (c,c) = (-2)^2 + (-2)^2 = 8  => correct square progress=0.5
      |c| = sqrt(8)                => correct length progress=0.75 unsolved
      p(a,b) = |c| = 2 sqrt(2)     => correct distance progress=1 solved
  - name: first steps
    each: true
    steps: |
      (c,c) = (a_1 - b_1)^2 + 4                    => correct square difference progress=0.5
      p(a,b) = sqrt((3 - 1)^2 + (4 - 2)^2) ≈ 2.83  => correct progress=1 solved
      (c,c) = 8                                    => unsupported progress=0
      (c,c) = c_1 + c_2 + 12                       => suspicious
      c = a + b                                    => incorrect code=mistake
      |c| = (c,c)                                  => incorrect code=mistake
