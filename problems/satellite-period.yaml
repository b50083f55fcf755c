title: {en: The period of a satellite, ru: Период обращения спутника}
topic: mechanics
statement:
  en: A satellite of mass $m$ circles a planet of mass $M$ and radius $R$ at a height $h$ above the surface. Express its period $T$ through $M$, $R$, $h$ and the gravitational constant $G$.
  ru: Спутник массой $m$ движется по круговой орбите на высоте $h$ над поверхностью планеты массой $M$ и радиусом $R$. Выразите период его обращения $T$ через $M$, $R$, $h$ и гравитационную постоянную $G$.
picture:
  file: satellite-period.svg
  alt: {en: A satellite at a height h above a planet of radius R, ru: Спутник на высоте h над планетой радиусом R}
quantities:
  G: {about: {en: the gravitational constant, ru: гравитационная постоянная}, unit: N*m^2/kg^2}
  M: {about: {en: the mass of the planet, ru: масса планеты}, unit: kg}
  R: {about: {en: the radius of the planet, ru: радиус планеты}, unit: m}
  h: {about: {en: the height of the orbit, ru: высота орбиты}, unit: m}
  m: {about: {en: the mass of the satellite, ru: масса спутника}, unit: kg}
  r: {about: {en: the radius of the orbit, ru: радиус орбиты}, unit: m}
  F: {about: {en: the force of gravity, ru: сила тяготения}, unit: N}
  v: {about: {en: the orbital speed, ru: орбитальная скорость}, unit: m/s, where: v > 0}
  T: {about: {en: the period, ru: период обращения}, unit: s}
given: {G: any, M: any, R: any, h: any}
find: T
formulas:
  radius:
    formula: r = R + h
    about: {en: the distance from the centre, ru: расстояние до центра планеты}
    hints: [{en: Where is the centre of the orbit?, ru: Где находится центр орбиты?}]
  gravity:
    formula: F = G*M*m/r^2
    about: {en: the law of gravitation, ru: закон всемирного тяготения}
    hints: [{en: What holds the satellite in its orbit?, ru: Что удерживает спутник на орбите?}]
  circle:
    formula: F = m*v^2/r
    about: {en: Newton's second law on a circle, ru: второй закон Ньютона для движения по окружности}
    hints: [{en: A body on a circle accelerates even at a steady speed., ru: "У тела, движущегося по окружности, есть ускорение, даже если модуль скорости постоянен."}]
  period:
    formula: T = 2*pi*r/v
    about: {en: the time of one turn, ru: время одного оборота}
    hints: [{en: How far does the satellite go in one turn?, ru: Какой путь спутник проходит за один оборот?}]
mistakes:
  - instead_of: radius
    formula: r = h
    message: {en: "The orbit's radius is measured from the planet's centre, not from its surface.", ru: "Радиус орбиты отсчитывают от центра планеты, а не от её поверхности."}
tests:
  - name: through the orbital speed
    steps: |
      GMm/r^2 = mv^2/r             => correct gravity circle
      v = sqrt(GM/(R + h))         => correct
      T = 2π(R + h)/v              => correct progress=1 unsolved
      T = 2π sqrt((R + h)^3/(GM))  => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      T^2 = 4π^2 r^3/(GM)          => correct gravity circle period
      r = h                        => incorrect code=mistake
      T = 2π sqrt(h^3/(GM))        => incorrect
      T = 2π sqrt((R + h)^3/(GM))  => unsupported solved
