title: {en: A block on a slope, ru: Брусок на наклонной плоскости}
topic: mechanics
statement:
  en: A block of mass $m$ slides down a slope at $\alpha = {{alpha}}$ to the horizontal. The coefficient of friction is $\mu = {{mu}}$. Find the acceleration $a$. Take $g = {{g}}$.
  ru: Брусок массой $m$ соскальзывает с плоскости, наклонённой к горизонту под углом $\alpha = {{alpha}}$. Коэффициент трения $\mu = {{mu}}$. Найдите ускорение бруска $a$. Примите $g = {{g}}$.
picture:
  file: block-on-slope.svg
  alt: {en: "A block on a slope, with its weight, the normal force and friction", ru: "Брусок на наклонной плоскости, сила тяжести, реакция опоры и сила трения"}
quantities:
  m: {about: {en: the mass of the block, ru: масса бруска}, unit: kg}
  alpha: {about: {en: the angle of the slope, ru: угол наклона}, unit: deg}
  mu: {about: {en: the coefficient of friction, ru: коэффициент трения}, unit: 1}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  N: {about: {en: the normal force, ru: сила реакции опоры}, unit: N}
  F: {about: {en: the force of friction, ru: сила трения}, unit: N, aliases: [f, F_f, F_тр]}
  a: {about: {en: the acceleration, ru: ускорение}, unit: m/s^2}
given:
  alpha: {one_of: [25, 30, 35, 40, 50]}
  mu: {from: 0.1, to: 0.35, step: 0.05}
  g: 9.8
find: a
formulas:
  along:
    formula: m*a = m*g*sin(alpha) - F
    about: {en: Newton's second law along the slope, ru: второй закон Ньютона вдоль плоскости}
    hints:
      - {en: "Which forces act along the slope, and which way?", ru: Какие силы действуют вдоль плоскости и куда они направлены?}
      - {en: Keep the mass as a letter. It will cancel., ru: "Оставьте массу буквой: она сократится."}
  across:
    formula: N = m*g*cos(alpha)
    about: {en: the balance across the slope, ru: равновесие поперёк плоскости}
    hints: [{en: The block neither sinks into the slope nor leaves it., ru: Брусок не проваливается в плоскость и не отрывается от неё.}]
  friction:
    formula: F = mu*N
    about: {en: the law of sliding friction, ru: закон трения скольжения}
    hints: [{en: Friction depends on how hard the surfaces press together., ru: "Трение зависит от того, как сильно поверхности прижаты друг к другу."}]
mistakes:
  - instead_of: across
    formula: N = m*g
    message: {en: That holds on a level floor. A slope bears only part of the weight., ru: Так было бы на горизонтальном полу. Наклонная плоскость уравновешивает лишь часть силы тяжести.}
  - instead_of: along
    formula: m*a = m*g*sin(alpha) + F
    message: {en: Friction opposes the sliding. Check its direction., ru: "Трение мешает скольжению. Проверьте, куда оно направлено."}
tests:
  - name: with the mass as a letter
    steps: |
      N = mg cos α                                => correct across
      F = μN                                      => correct friction
      ma = mg sin α - μmg cos α                   => correct progress=1 unsolved
      a = 9.8(sin 30 - 0.35 cos 30) = 1.93 m/s^2  => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      a = g(sin α - μ cos α)  => correct progress=1
      N = mg                  => incorrect code=mistake
      a = g(sin α + μ cos α)  => incorrect
      a = 1.93 m/s^2          => unsupported
      a = 4.9 - 2.97          => unsupported code=fitted
