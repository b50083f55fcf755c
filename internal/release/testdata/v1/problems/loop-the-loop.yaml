title: {en: Loop the loop, ru: Мёртвая петля}
topic: mechanics
statement:
  en: A small block of mass $m$ slides from rest down a smooth track that ends in a vertical loop of radius $R$. From what least height $h$ must it start to stay on the track at the top of the loop? Answer in letters.
  ru: Небольшой брусок массой $m$ соскальзывает без начальной скорости по гладкому жёлобу, переходящему в вертикальную петлю радиусом $R$. С какой наименьшей высоты $h$ он должен стартовать, чтобы не оторваться от жёлоба в верхней точке петли? Дайте ответ в общем виде.
picture:
  file: loop-the-loop.svg
  alt: {en: A track falls from a height h into a loop of radius R, ru: Жёлоб спускается с высоты h и переходит в петлю радиусом R}
quantities:
  m: {about: {en: the mass of the block, ru: масса бруска}, unit: kg}
  R: {about: {en: the radius of the loop, ru: радиус петли}, unit: m}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  v: {about: {en: the speed at the top of the loop, ru: скорость в верхней точке петли}, unit: m/s, where: v > 0}
  h: {about: {en: the least starting height, ru: наименьшая начальная высота}, unit: m}
given: {m: any, R: any, g: any}
find: h
formulas:
  top:
    formula: m*g = m*v^2/R
    about: {en: Newton's second law at the top, ru: второй закон Ньютона в верхней точке}
    hints:
      - {en: At the least speed the block only just touches the track at the top., ru: При наименьшей скорости брусок в верхней точке не давит на жёлоб.}
      - {en: Which force is left to keep it on a circle?, ru: Какая сила тогда удерживает его на окружности?}
  energy:
    formula: m*g*h = m*g*2*R + m*v^2/2
    about: {en: conservation of energy, ru: закон сохранения энергии}
    hints: [{en: Compare the energy at the start with that at the top of the loop., ru: Сравните энергию на старте и в верхней точке петли.}]
mistakes:
  - instead_of: energy
    formula: m*g*h = m*g*2*R
    message: {en: "The block must still be moving at the top, or it would fall off sooner.", ru: "В верхней точке брусок должен двигаться, иначе он сорвётся ещё раньше."}
  - instead_of: energy
    formula: m*g*h = m*g*R + m*v^2/2
    message: {en: That is the height of the loop's centre. How high is its top?, ru: Это высота центра петли. А на какой высоте её верхняя точка?}
tests:
  - name: through the speed at the top
    steps: |
      v^2 = gR             => correct top progress=0.5
      gh = 2gR + v^2/2     => correct energy progress=1 unsolved
      h = 2R + R/2 = 2.5R  => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      h = 5R/2            => unsupported solved
      2h = 5R             => unsupported
      mgh = 2mgR          => incorrect code=mistake
      mgh = mgR + mv^2/2  => incorrect code=mistake
