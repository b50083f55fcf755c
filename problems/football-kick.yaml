title: {en: The range of a kick, ru: Дальность полёта мяча}
topic: mechanics
statement:
  en: A ball is kicked from level ground at $v_0 = {{v_0}}$, at $\alpha = {{alpha}}$ to the horizontal. At what distance $L$ does it land? Neglect the air, and take $g = {{g}}$.
  ru: После удара мяч отрывается от ровного поля со скоростью $v_0 = {{v_0}}$ под углом $\alpha = {{alpha}}$ к горизонту. На каком расстоянии $L$ он упадёт? Сопротивлением воздуха пренебрегите, $g = {{g}}$.
picture:
  file: football-kick.svg
  alt: {en: The arc of a ball kicked at an angle to the ground, ru: "Траектория мяча, пущенного под углом к горизонту"}
quantities:
  v_0: {about: {en: the initial speed, ru: начальная скорость}, unit: m/s, aliases: [u]}
  alpha: {about: {en: the angle of the kick, ru: угол вылета}, unit: deg}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  v_x: {about: {en: the horizontal velocity, ru: горизонтальная проекция скорости}, unit: m/s, aliases: [v_0x]}
  v_y: {about: {en: the initial vertical velocity, ru: вертикальная проекция начальной скорости}, unit: m/s, aliases: [v_0y]}
  t: {about: {en: the time of flight, ru: время полёта}, unit: s, where: t > 0}
  L: {about: {en: the range, ru: дальность полёта}, unit: m}
given:
  v_0: {from: 12, to: 24, step: 1}
  alpha: {one_of: [25, 35, 40, 50, 55]}
  g: 9.8
find: L
formulas:
  horizontal:
    formula: v_x = v_0*cos(alpha)
    about: {en: the horizontal part of the velocity, ru: проекция скорости на горизонталь}
    hints: [{en: Draw the velocity as the hypotenuse of a right triangle., ru: Изобразите скорость как гипотенузу прямоугольного треугольника.}]
  vertical:
    formula: v_y = v_0*sin(alpha)
    about: {en: the vertical part of the velocity, ru: проекция скорости на вертикаль}
    hints: [{en: The vertical part lies opposite the angle., ru: Вертикальная составляющая лежит напротив угла.}]
  flight:
    formula: t = 2*v_y/g
    about: {en: the time in the air, ru: время подъёма и спуска}
    hints: [{en: How long does the ball rise? How long does it fall?, ru: Сколько времени мяч поднимается? А сколько падает?}]
  range:
    formula: L = v_x*t
    about: {en: the horizontal motion, ru: движение по горизонтали}
    hints: [{en: Does any force act horizontally?, ru: Действует ли на мяч какая-нибудь сила по горизонтали?}]
mistakes:
  - instead_of: flight
    formula: t = v_y/g
    message: {en: That is the time to the top. The ball still has to come down., ru: Это время подъёма. Мячу ещё предстоит спуститься.}
  - instead_of: range
    formula: L = v_0*t
    message: {en: Only the horizontal part of the velocity carries the ball along the ground., ru: Вдоль поля мяч смещается только за счёт горизонтальной составляющей скорости.}
tests:
  - name: rounded and carried on
    steps: |
      v_x = 15 cos 55° = 8.6 m/s   => correct horizontal
      v_y = 15 sin 55° = 12.3 m/s  => correct vertical
      t = 2*12.3/9.8 = 2.5 s       => correct flight
      L = 8.6*2.5 = 21.5 m         => correct range progress=1 solved
  - name: from the height on landing
    steps: |
      0 = v_0 sin(α) t - g t^2/2  => correct vertical flight
      t = 0 or t = 2.51           => correct
      L = 15*cos55*2.51           => correct progress=1
      L ≈ 22 m                    => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      L = v_0^2 sin(2α)/g  => correct progress=1
      t = v_y/g            => incorrect code=mistake
      L = v_0 t            => incorrect code=mistake
      v_x = v_0 sin α      => incorrect
