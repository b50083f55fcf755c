title: {en: A train at a steady speed, ru: Поезд идёт равномерно}
topic: mechanics
statement:
  en: A train moves at a steady $v = {{v}}$. What distance $s$ does it cover in $t = {{t}}$?
  ru: Поезд движется равномерно со скоростью $v = {{v}}$. Какой путь $s$ он пройдёт за $t = {{t}}$?
quantities:
  v: {about: {en: the speed, ru: скорость}, unit: m/s}
  t: {about: {en: the time, ru: время}, unit: s}
  s: {about: {en: the distance, ru: путь}, unit: m}
given:
  v: {one_of: [54 km/h, 72 km/h, 90 km/h, 126 km/h]}
  t: {one_of: [35, 40, 45, 50, 55]}
find: s
formulas:
  motion:
    formula: s = v*t
    about: {en: motion at a steady speed, ru: равномерное движение}
    hints: [{en: "How many metres does the train cover each second?", ru: "Сколько метров поезд проходит за каждую секунду?"}]
mistakes:
  - instead_of: motion
    formula: s = v/t
    message: {en: "The longer the train goes, the farther it gets.", ru: "Чем дольше идёт поезд, тем больше путь."}
tests:
  - name: step by step
    steps: |
      v = 72/3.6 = 20 m/s       => correct -
      s = v t = 20*55 = 1100 m  => correct motion solved
  - name: first steps, right and wrong
    each: true
    steps: |
      s = 72*55 m  => incorrect
      s = v/t      => incorrect
