title: {en: Pushing a crate, ru: Ящик на полу}
topic: mechanics
statement:
  en: A crate of mass $m = {{m}}$ is pushed along the floor with a force $F_1 = {{F_1}}$, against friction $F_2 = {{F_2}}$. Find its acceleration $a$.
  ru: Ящик массой $m = {{m}}$ толкают по полу с силой $F_1 = {{F_1}}$, а сила трения равна $F_2 = {{F_2}}$. Найдите ускорение ящика $a$.
quantities:
  m: {about: {en: the mass, ru: масса}, unit: kg}
  F_1: {about: {en: the push, ru: сила толчка}, unit: N}
  F_2: {about: {en: the friction, ru: сила трения}, unit: N}
  F: {about: {en: the net force, ru: равнодействующая}, unit: N}
  a: {about: {en: the acceleration, ru: ускорение}, unit: m/s^2}
given:
  m: {one_of: [20, 25, 40]}
  F_1: {from: 130, to: 190, step: 10}
  F_2: {one_of: [54, 62, 78]}
find: a
formulas:
  net:
    formula: F = F_1 - F_2
    about: {en: the net force, ru: равнодействующая сила}
    hints: [{en: "Which way does friction act?", ru: "Куда направлена сила трения?"}]
  newton:
    formula: F = m*a
    about: {en: Newton's second law, ru: второй закон Ньютона}
    hints: [{en: "What links a force, a mass and an acceleration?", ru: "Как связаны сила, масса и ускорение?"}]
mistakes:
  - instead_of: net
    formula: F = F_1 + F_2
    message: {en: Friction acts against the motion., ru: Трение направлено против движения.}
  - instead_of: net
    formula: F = F_1
    message: {en: Friction acts on the crate too., ru: На ящик действует ещё и трение.}
tests:
  - name: step by step
    steps: |
      F = 190 - 62 = 128 N          => correct net
      a = F/m = 128/20 = 6.4 m/s^2  => correct newton solved
  - name: first steps, right and wrong
    each: true
    steps: |
      F_1 - F_2 = m a  => correct net newton
      a = F_1/m        => incorrect
