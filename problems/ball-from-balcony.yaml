title: {en: A ball thrown from a balcony, ru: "Мяч, брошенный с балкона"}
topic: mechanics
statement:
  en: A ball is thrown straight up at $v_0 = {{v_0}}$ from a balcony $h = {{h}}$ above the ground. After what time $t$ does it land? Neglect the air, and take $g = {{g}}$.
  ru: С балкона, находящегося на высоте $h = {{h}}$, вертикально вверх бросают мяч со скоростью $v_0 = {{v_0}}$. Через какое время $t$ он упадёт на землю? Сопротивлением воздуха пренебрегите, $g = {{g}}$.
picture:
  file: ball-from-balcony.svg
  alt: {en: "A ball rises from a balcony, then falls past it to the ground", ru: "Мяч поднимается над балконом, а затем падает мимо него на землю"}
quantities:
  h: {about: {en: the height of the balcony, ru: высота балкона}, unit: m}
  v_0: {about: {en: the initial speed, ru: начальная скорость}, unit: m/s, aliases: [u]}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  v: {about: {en: the speed on landing, ru: модуль скорости при падении}, unit: m/s, where: v > 0}
  t: {about: {en: the time of flight, ru: время полёта}, unit: s, where: t > 0}
given:
  h: {from: 12, to: 30, step: 1}
  v_0: {from: 4, to: 9, step: 1}
  g: 9.8
find: t
formulas:
  height:
    formula: h + v_0*t - g*t^2/2 = 0
    about: {en: the height on landing, ru: высота в момент падения}
    hints:
      - {en: Point an axis upwards. How does the height depend on time?, ru: Направьте ось вверх. Как высота зависит от времени?}
      - {en: What is the height when the ball lands?, ru: Чему равна высота в момент падения?}
  energy:
    formula: v^2 = v_0^2 + 2*g*h
    about: {en: the link between speed and height, ru: связь скорости и высоты}
    hints: [{en: You can find the speed on landing without the time., ru: "Скорость при падении можно найти, не зная времени."}]
  velocity:
    formula: -v = v_0 - g*t
    about: {en: the change of velocity, ru: изменение скорости}
    hints: [{en: The velocity changes steadily and ends up pointing down., ru: Скорость меняется равномерно и в конце направлена вниз.}]
mistakes:
  - instead_of: height
    formula: h = g*t^2/2
    message: {en: That is for a ball that is dropped. This one goes up first., ru: "Так падает мяч, который просто отпустили. А этот сначала летит вверх."}
  - instead_of: height
    formula: h = v_0*t + g*t^2/2
    message: {en: "That is for a throw downwards. Here the throw and gravity point opposite ways.", ru: Так было бы при броске вниз. Здесь начальная скорость и ускорение направлены в разные стороны.}
tests:
  - name: by the quadratic equation
    steps: |
      16 + 9t - 4.9t^2 = 0               => correct height progress=1 unsolved
      t = (9 + sqrt(81 + 4*4.9*16))/9.8  => correct
      t = -1.11 s                        => incorrect
      t = 2.95 or t = -1.11              => correct solved
  - name: by the speed on landing
    steps: |
      v = sqrt(9^2 + 2*9.8*16) = 19.9 m/s  => correct energy progress=0.5
      t = (19.9 + 9)/9.8 = 2.95 s          => correct velocity progress=1 solved
  - name: up, then down
    steps: |
      let t_1 = v_0/g            => correct
      t_1 = 0.918 s              => correct
      let H = h + v_0^2/(2g)     => correct
      H = 20.13 m                => correct
      let t_2 = sqrt(2H/g)       => correct
      t_2 = 2.03 s               => correct
      t = t_1 + t_2              => correct progress=1
      t = 0.918 + 2.03 = 2.95 s  => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      h = g t^2/2          => incorrect code=mistake
      h = v_0 t + g t^2/2  => incorrect code=mistake
      t = 2.95 s           => unsupported
