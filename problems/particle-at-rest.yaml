title: {en: A particle on a line, ru: Точка на прямой}
topic: calculus
statement:
  en: After $t$ seconds a particle is at $x(t) = {{x}}$ metres along a line.
  ru: Через $t$ секунд после начала движения координата точки на прямой равна $x(t) = {{x}}$ метров.
quantities:
  t: {about: {en: the time, ru: время}, unit: s}
  x: {about: {en: the position, ru: координата}, of: t, is: t^3 - p t^2 - q t, unit: m}
  v: {about: {en: the velocity, ru: скорость}, of: t, unit: m/s}
  a: {about: {en: the acceleration, ru: ускорение}, of: t, unit: m/s^2}
  p: {en: the coefficient of t², ru: коэффициент при t²}
  q: {en: the coefficient of t, ru: коэффициент при t}
  T: {about: {en: when it stops, ru: момент остановки}, unit: s, where: T > 0, integer: true}
  a(T): {en: the acceleration then, ru: ускорение в этот момент}
given: # drawn again until it stops after a whole number of seconds
  p: {one_of: [3, 6, 9]}
  q: {one_of: [15, 21, 24, 36, 45, 48]}
parts:
  - ask: {en: Find its velocity at time $t$., ru: Найдите её скорость в момент $t$.}
    find: v
  - ask: {en: At what time $T > 0$ does it stop?, ru: В какой момент $T > 0$ она остановится?}
    find: T
  - ask: {en: What is its acceleration then?, ru: Каково её ускорение в этот момент?}
    find: a(T)
formulas:
  velocity:
    formula: v = dx/dt
    about: {en: velocity as a derivative, ru: скорость как производная}
    hints: [{en: Velocity is the rate at which the position changes., ru: Скорость показывает, как быстро меняется координата.}]
  rest:
    formula: v(T) = 0
    about: {en: being at rest, ru: условие остановки}
    hints: [{en: What is the velocity of a particle that has stopped?, ru: Чему равна скорость остановившейся точки?}]
  acceleration:
    formula: a = dv/dt
    about: {en: acceleration as a derivative, ru: ускорение как производная}
    hints: [{en: Acceleration is the rate at which the velocity changes., ru: Ускорение показывает, как быстро меняется скорость.}]
tests:
  - name: with t for the time of the stop
    steps: |
      v = dx/dt = 3t^2 - 18t - 21  => correct
      3t^2 - 18t - 21 = 0          => correct rest
      t^2 - 6t - 7 = 0             => correct
      (t - 7)(t + 1) = 0           => correct
      t = 7 s                      => correct
      a = dv/dt = 6t - 18          => correct
      a = 6*7 - 18 = 24 m/s^2      => correct solved score=1
  - name: first steps
    each: true
    steps: |
      v(t) = 3t^2 - 18t - 21  => correct progress>0
      v = x/t                 => incorrect
      T = 7 s                 => unsupported progress=0
      a(7) = 24 m/s^2         => correct|unsupported progress=0
