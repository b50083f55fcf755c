title: {en: A ladder against a wall, ru: Лестница у стены}
topic: geometry
statement:
  en: A ladder of length $c = {{c}}$ leans against a wall, with its foot $a = {{a}}$ from it. How high up the wall, $b$, does it reach?
  ru: Лестница длиной $c = {{c}}$ приставлена к стене, и её нижний конец отстоит от стены на $a = {{a}}$. На какой высоте $b$ находится верхний конец?
quantities:
  c: {about: {en: the length of the ladder, ru: длина лестницы}, unit: m}
  a: {about: {en: the distance from the wall, ru: расстояние от стены}, unit: m}
  b: {about: {en: the height reached, ru: высота верхнего конца}, unit: m, aliases: [h], where: b > 0}
given:
  c: {from: 3.5, to: 6.5, step: 0.5}
  a: {one_of: [1.2, 1.4, 1.6, 1.8]}
find: b
formulas:
  pythagoras:
    formula: a^2 + b^2 = c^2
    about: {en: Pythagoras' theorem, ru: теорема Пифагора}
    hints: [{en: The wall and the ground meet at a right angle., ru: Стена и земля образуют прямой угол.}]
mistakes:
  - instead_of: pythagoras
    formula: b^2 = a^2 + c^2
    message: {en: "The ladder is the hypotenuse, and so the longest side.", ru: "Лестница — это гипотенуза, самая длинная сторона."}
  - instead_of: pythagoras
    formula: b = c - a
    message: {en: It is the squares of the sides that add up., ru: "Складываются квадраты сторон, а не сами стороны."}
tests:
  - name: step by step
    steps: |
      b^2 = 4^2 - 1.2^2 = 14.56  => correct pythagoras
      b = sqrt(14.56) = 3.82 m   => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      b = sqrt(16 + 1.44)  => incorrect code=mistake
      b = c - a            => incorrect code=mistake
      b = 3.82 m           => unsupported
