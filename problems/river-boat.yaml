title: {en: Down the river and back, ru: По реке туда и обратно}
topic: equations
statement:
  en: >-
    A boat goes {{s}} down a river and comes straight back, which takes {{t}} in all.
    The river flows at {{u}}. Find the boat's speed $v$ in still water.
  ru: >-
    Катер прошёл {{s}} по течению реки и сразу вернулся обратно, затратив на весь путь {{t}}.
    Скорость течения равна {{u}}. Найдите собственную скорость катера $v$.
quantities:
  s: {about: {en: the distance one way, ru: путь в одну сторону}, unit: km}
  t: {about: {en: the whole time, ru: общее время}, unit: h}
  u: {about: {en: the speed of the current, ru: скорость течения}, unit: km/h}
  v: {about: {en: the speed in still water, ru: собственная скорость}, unit: km/h, where: v > u, integer: true, aliases: x}
  t_1: {about: {en: the time downstream, ru: время по течению}, unit: h}
  t_2: {about: {en: the time upstream, ru: время против течения}, unit: h}
given: # drawn again until v is whole
  s: {one_of: [24, 36, 45, 48, 60, 72]}
  t: {one_of: [5, 7, 8, 9]}
  u: {from: 2, to: 5}
find: v
formulas:
  downstream:
    formula: t_1 = s/(v + u)
    about: {en: the trip downstream, ru: движение по течению}
    hints:
      - en: The current helps. How fast does the boat pass the bank?
        ru: Течение помогает катеру. С какой скоростью он движется относительно берега?
  upstream:
    formula: t_2 = s/(v - u)
    about: {en: the trip upstream, ru: движение против течения}
    hints:
      - en: The current holds the boat back. How fast does it pass the bank now?
        ru: Течение мешает катеру. С какой скоростью он движется относительно берега теперь?
  total:
    formula: t = t_1 + t_2
    about: {en: the whole time, ru: общее время}
    hints:
      - en: What is the whole time made of?
        ru: Из чего складывается общее время?
mistakes:
  - instead_of: total
    formula: t = 2*s/v
    message:
      en: The current does not cancel out, since the boat spends longer going against it.
      ru: Влияние течения не пропадает, ведь против течения катер идёт дольше.
  - instead_of: downstream
    formula: t_1 = s/(v - u)
    message:
      en: Downstream, the current makes the boat faster.
      ru: По течению катер идёт быстрее, чем в стоячей воде.
tests:
  - name: one equation
    steps: |
      48/(v + 4) + 48/(v - 4) = 5          => correct progress=1
      48(v - 4) + 48(v + 4) = 5(v^2 - 16)  => correct
      5v^2 - 96v - 80 = 0                  => correct
      v = (96 ± 104)/10                    => correct
      v = 20 km/h                          => correct solved
  - name: first steps
    each: true
    steps: |
      (v + u) t_1 = s  => correct downstream
      v = 20 km/h      => unsupported solved
      t = 2s/v         => incorrect code=mistake
      t_1 = s/(v - u)  => incorrect code=mistake
