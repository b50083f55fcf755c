title: {en: Stopping distance, ru: Остановочный путь}
topic: mechanics
statement:
  en: A car is moving at $v_0 = {{v_0}}$ when the driver sees an obstacle. After a reaction time $t_r = {{t_r}}$ the brakes act, and the car slows to $v = {{v}}$ with a deceleration $a = {{a}}$.
  ru: Автомобиль едет со скоростью $v_0 = {{v_0}}$, и водитель замечает препятствие. Через время реакции $t_r = {{t_r}}$ срабатывают тормоза, и скорость падает до $v = {{v}}$ с ускорением, по модулю равным $a = {{a}}$.
quantities:
  v_0: {about: {en: the initial speed, ru: начальная скорость}, unit: m/s, aliases: [u]}
  v: {about: {en: the final speed, ru: конечная скорость}, unit: m/s}
  a: {about: {en: the deceleration, ru: модуль ускорения}, unit: m/s^2}
  t_r: {about: {en: the reaction time, ru: время реакции}, unit: s}
  t: {about: {en: the braking time, ru: время торможения}, unit: s, where: t > 0}
  s_1: {about: {en: the distance before braking, ru: путь до начала торможения}, unit: m}
  s_2: {about: {en: the braking distance, ru: тормозной путь}, unit: m}
  s: {about: {en: the whole distance, ru: остановочный путь}, unit: m}
given:
  v_0: {one_of: [54 km/h, 72 km/h, 90 km/h, 108 km/h]}
  v: 0 # lint: allow coincidence
  a: {from: 4, to: 7.5, step: 0.5}
  t_r: {one_of: [0.6, 0.7, 0.8, 0.9, 1.2]}
parts:
  - ask: {en: How far does the car go while braking?, ru: Найдите тормозной путь.}
    find: s_2
    marks: 2
  - ask: {en: How far does it go in all?, ru: Найдите весь путь до остановки.}
    find: s
formulas:
  reaction:
    formula: s_1 = v_0*t_r
    about: {en: motion at a steady speed, ru: равномерное движение}
    hints: [{en: Does the speed change before the brakes act?, ru: "Меняется ли скорость, пока тормоза не сработали?"}]
  timeless:
    formula: v^2 = v_0^2 - 2*a*s_2
    about: {en: the link between speed and distance, ru: связь скорости и пути}
    hints: [{en: One equation of uniform acceleration has no time in it., ru: В одну из формул равноускоренного движения время не входит.}]
  speed:
    formula: v = v_0 - a*t
    about: {en: the speed while braking, ru: скорость при торможении}
    hints: [{en: How much speed does the car lose each second?, ru: На сколько скорость уменьшается за каждую секунду?}]
  position:
    formula: s_2 = v_0*t - a*t^2/2
    about: {en: distance under uniform acceleration, ru: путь при равноускоренном движении}
    hints: [{en: The car goes less far than it would at a steady speed. By how much?, ru: "Автомобиль проедет меньше, чем при постоянной скорости. На сколько?"}]
  average:
    formula: s_2 = (v_0 + v)*t/2
    about: {en: distance from the average speed, ru: путь через среднюю скорость}
    hints: [{en: The speed falls evenly. What is its average?, ru: Скорость убывает равномерно. Чему равна средняя скорость?}]
  total:
    formula: s = s_1 + s_2
    about: {en: the two stages together, ru: два участка пути}
    hints: [{en: The motion has two stages., ru: Движение состоит из двух этапов.}]
mistakes:
  - instead_of: average
    formula: s_2 = v_0*t
    message: {en: "That holds at a steady speed, but the car is slowing down.", ru: "Так было бы при постоянной скорости, но автомобиль тормозит."}
  - instead_of: total
    formula: s = s_2
    message: {en: The car also moves while the driver reacts., ru: "Пока водитель реагирует, автомобиль тоже едет."}
tests:
  - name: without the time
    steps: |
      v_0 = 72/3.6 = 20 m/s            => correct -
      s_2 = v_0^2/(2a) = 400/8 = 50 m  => correct timeless unsolved
      s = v_0 t_r + s_2                => correct reaction total progress=1
      s = 24 + 50 = 74 m               => correct solved
  - name: by the braking time, in Russian units
    steps: |
      t = 20/4 = 5 с       => correct speed
      s_2 = 20·5/2 = 50 м  => correct average
      s_1 = 20·1,2 = 24 м  => correct reaction
      s = 24 + 50 = 74 м   => correct total progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      s_2 = v_0 t            => incorrect code=mistake
      s = s_2                => incorrect code=mistake
      s_1 = 72*1.2           => incorrect
      s = 74 m               => unsupported
      v^2 + v_0^2 = 2 a s_2  => suspicious
