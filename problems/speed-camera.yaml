title: {en: Caught by the cameras?, ru: Камеры на трассе}
topic: mechanics
statement:
  en: Two cameras stand {{s}} apart on a road where the limit is {{u}}. A car passes from one to the other in {{t}}, at a steady speed.
  ru: На дороге с ограничением скорости {{u}} стоят две камеры, между ними {{s}}. Автомобиль, двигаясь равномерно, проезжает от одной до другой за {{t}}.
quantities:
  s: {about: {en: the distance between the cameras, ru: расстояние между камерами}, unit: m}
  t: {about: {en: the time between them, ru: время проезда}, unit: s}
  u: {about: {en: the speed limit, ru: разрешённая скорость}, unit: km/h}
  v: {about: {en: the speed of the car, ru: скорость автомобиля}, unit: m/s, where: [abs(v - u) > 0.04u, v < 45 m/s]}
  t_r: {about: {en: the reaction time, ru: время реакции}, unit: s}
  d: {about: {en: the distance covered before braking, ru: путь до начала торможения}, unit: m}
given:
  s: {from: 900, to: 1500, step: 150}
  t: {one_of: [40, 50, 60]}
  u: {one_of: [80, 90, 100]}
  t_r: {one_of: [0.6, 0.8, 1.2]}
formulas:
  speed: {formula: v = s/t, about: {en: steady speed, ru: скорость равномерного движения}}
  reaction: {formula: d = v*t_r, about: {en: distance at a steady speed, ru: путь при равномерном движении}}
parts:
  - {ask: {en: Find the speed of the car., ru: Найдите скорость автомобиля.}, find: v, marks: 2}
  - ask: {en: Is the driver breaking the limit?, ru: Превышает ли водитель скорость?}
    choice:
      shuffle: false
      options:
        - {text: {en: 'Yes', ru: Да}, right: v > u}
        - {text: {en: 'No', ru: Нет}, right: v <= u}
      hints:
        - en: Put both speeds in the same unit. One metre a second is 3.6 km/h.
          ru: Выразите обе скорости в одних единицах. Один метр в секунду — это 3,6 км/ч.
  - ask:
      en: The driver takes {{t_r}} to react to a hazard. How far does the car go in that time?
      ru: Водитель реагирует на опасность за {{t_r}}. Какой путь автомобиль проходит за это время?
    answer:
      formula: d
      hints:
        - en: The car keeps its speed until the driver brakes.
          ru: Пока водитель не затормозил, скорость не меняется.
tests:
  - name: all three parts
    steps: |
      v = s/t                => correct speed
      v = 1050/60 = 17.5 m/s => correct progress=0.5
      b) No                  => correct
      c) 21 m                => correct solved score=1
  - name: a slip in the speed, rightly carried on
    steps: |
      v = s/t      => correct speed
      v = 27.5 m/s => incorrect
      b) Yes       => incorrect code=follow-through
      c) 33 m      => incorrect code=follow-through score=0.6 unsolved
  - name: a wrong speed is no try at the distance
    steps: |
      c) 20 m => incorrect
      v = 30  => incorrect
      v = 31  => incorrect
      c) 21 m => correct score=0.25
  - name: one option after the other
    steps: |
      b) Yes => incorrect
      b) No  => correct score=0
