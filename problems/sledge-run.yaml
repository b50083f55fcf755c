title: {en: A sledge run, ru: Спуск на санках}
topic: mechanics
statement:
  en: A sledge and its rider, of total mass $m = {{m}}$, start from rest down a slope of height $h = {{h}}$ and length $s = {{s}}$. At the bottom their speed is $v = {{v}}$. Find the resisting force $F$, taking it as constant and $g = {{g}}$.
  ru: Санки с седоком общей массой $m = {{m}}$ съезжают без начальной скорости с горки высотой $h = {{h}}$ и длиной $s = {{s}}$. Внизу их скорость $v = {{v}}$. Найдите силу сопротивления $F$, считая её постоянной. Примите $g = {{g}}$.
picture:
  file: sledge-run.svg
  alt: {en: A sledge at the top of a slope of height h and length s, ru: Санки на вершине горки высотой h и длиной s}
quantities:
  m: {about: {en: the total mass, ru: общая масса}, unit: kg}
  h: {about: {en: the height of the slope, ru: высота горки}, unit: m}
  s: {about: {en: the length of the slope, ru: длина горки}, unit: m}
  v: {about: {en: the speed at the bottom, ru: скорость внизу}, unit: m/s}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  E_p: {about: {en: the potential energy at the top, ru: потенциальная энергия наверху}, unit: J, aliases: [E_п]}
  E_k: {about: {en: the kinetic energy at the bottom, ru: кинетическая энергия внизу}, unit: J, aliases: [E_к]}
  a: {about: {en: the acceleration, ru: ускорение}, unit: m/s^2}
  F: {about: {en: the resisting force, ru: сила сопротивления}, unit: N}
given:
  m: {from: 45, to: 75, step: 5}
  h: {from: 7, to: 12, step: 1}
  s: {one_of: [38, 42, 48, 52]}
  v: {one_of: [18 km/h, 27 km/h, 36 km/h]}
  g: 9.8
find: F
formulas:
  potential:
    formula: E_p = m*g*h
    about: {en: potential energy, ru: потенциальная энергия}
    hints: [{en: What energy does the sledge have before it moves?, ru: Какой энергией обладают санки до начала спуска?}]
  kinetic:
    formula: E_k = m*v^2/2
    about: {en: kinetic energy, ru: кинетическая энергия}
    hints: [{en: What energy does it have at the bottom? Mind the unit of speed., ru: Какой энергией они обладают внизу? Не забудьте о единице скорости.}]
  work:
    formula: F*s = E_p - E_k
    about: {en: the work against resistance, ru: работа против силы сопротивления}
    hints: [{en: Some of the energy is missing at the bottom. What took it?, ru: Внизу механической энергии стало меньше. На что она ушла?}]
  speed:
    formula: v^2 = 2*a*s
    about: {en: uniform acceleration from rest, ru: равноускоренное движение из состояния покоя}
    hints: [{en: The final speed and the distance tell you the acceleration., ru: По конечной скорости и пути можно найти ускорение.}]
  newton:
    formula: m*a = m*g*h/s - F
    about: {en: Newton's second law along the slope, ru: второй закон Ньютона вдоль склона}
    hints: [{en: The height and the length give the sine of the slope's angle., ru: "Зная высоту и длину горки, можно найти синус угла наклона."}]
mistakes:
  - instead_of: work
    formula: F*h = E_p - E_k
    message: {en: "The resistance acts along the whole slope, not just its height.", ru: "Сила сопротивления действует на всей длине склона, а не на его высоте."}
  - instead_of: work
    formula: F*s = E_p
    message: {en: Not all the energy is lost. The sledge is still moving at the bottom., ru: "Потеряна не вся энергия: внизу санки ещё движутся."}
tests:
  - name: by energy
    steps: |
      E_p = 50 kg * 9.8 m/s^2 * 12 m = 5880 J  => correct potential
      E_k = 50*(36/3.6)^2/2 = 2.5 kJ           => correct kinetic
      F = (5880 - 2500)/38 = 89 N              => correct work progress=1 solved
  - name: by forces
    steps: |
      a = v^2/2s = 100/76 = 1.32 m/s^2  => correct speed progress=0.5
      F = m(g h/s - a)                  => correct newton progress=1
      F = 50(3.09 - 1.32) = 88.5 N      => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      mgh = 1/2 m v^2 + F s  => correct progress=1
      F h = E_p - E_k        => incorrect code=mistake
      E_k = 50*36^2/2        => incorrect
      h = 12 m               => correct -
      E_p = 50*g*12 m        => correct potential
