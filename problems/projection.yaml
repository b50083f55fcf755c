title: {en: Projection of a vector, ru: Проекция вектора}
topic: linear-algebra
statement:
  en: The vector $a = {{a}}$ is projected onto the direction of $b = {{b}}$.
  ru: Вектор $a = {{a}}$ проецируют на направление вектора $b = {{b}}$.
quantities:
  a: {about: {en: the vector to project, ru: проецируемый вектор}, components: [a_1, a_2]}
  b: {about: {en: the direction, ru: направляющий вектор}, components: [b_1, b_2]}
  '(a,b)': {en: the scalar product, ru: скалярное произведение}
  '|b|': {en: the length of b, ru: длина вектора b}
  p: {en: the scalar projection, ru: скалярная проекция}
  v: {about: {en: the vector projection, ru: векторная проекция}, components: [v_1, v_2], integer: true}
given: # drawn again until v is whole
  a: [{from: 2, to: 18}, {from: -15, to: 15}]
  b: {one_of: [[3, 4], [4, -3], [-3, 4], [4, 3]]}
parts:
  - {find: p, ask: {en: Find the scalar projection $p$., ru: Найдите скалярную проекцию $p$.}}
  - {find: v, ask: {en: Find the vector projection $v$., ru: Найдите векторную проекцию $v$.}}
formulas:
  product:
    formula: (a,b) = a_1*b_1 + a_2*b_2
    about: {en: the scalar product in coordinates, ru: скалярное произведение в координатах}
    hints:
      - en: Take the coordinates of the two vectors in matching pairs.
        ru: Разбейте координаты двух векторов на соответствующие пары.
  length:
    formula: '|b| = sqrt(b_1^2 + b_2^2)'
    about: {en: the length of a vector, ru: длина вектора}
    hints:
      - en: The coordinates are the legs of a right triangle.
        ru: Координаты вектора задают катеты прямоугольного треугольника.
  scalar:
    formula: p = (a,b)/|b|
    about: {en: the scalar projection, ru: скалярная проекция}
    hints:
      - en: The scalar product grows with the length of b, but the projection must not.
        ru: Скалярное произведение растёт вместе с длиной b, а проекция от неё зависеть не должна.
  vector:
    formula: v = p*b/|b|
    about: {en: the vector projection, ru: векторная проекция}
    hints:
      - en: Start from the vector of length 1 that points along b.
        ru: Начните с единичного вектора, сонаправленного с b.
mistakes:
  - instead_of: scalar
    formula: p = (a,b)/sqrt(a_1^2 + a_2^2)
    message:
      en: That is the projection of b onto a. We need it the other way round.
      ru: Это проекция b на a, а нужно наоборот.
  - instead_of: vector
    formula: v = p*b
    message:
      en: That would work if b had length 1. Scale it first.
      ru: Так было бы верно для вектора b единичной длины. Сначала нормируйте его.
tests:
  - name: in numbers
    steps: |
      (a,b) = 14*(-3) + (-2)*4 = -50  => correct product
      |b| = sqrt(9 + 16) = 5          => correct length
      p = -50/5 = -10                 => correct scalar unsolved
      v = -10*[-3; 4]/5 = [6; -8]     => correct vector progress=1 solved
  - name: first steps
    each: true
    steps: |
      v = (a,b)/|b|^2*b  => correct scalar vector
      v_1 = p b_1/|b|    => correct vector
      p = (-42 - 8)/5    => correct product length scalar
      p = 10             => incorrect
      v = p b            => incorrect code=mistake
