title: {en: Two cameras, ru: Две камеры}
statement:
  en: A car covers {{s}} in {{t}}. The limit is {{u}}.
  ru: Автомобиль проезжает {{s}} за {{t}}. Разрешённая скорость — {{u}}.
quantities:
  s: {about: {en: the distance, ru: путь}, unit: m}
  t: {about: {en: the time, ru: время}, unit: s}
  v: {about: {en: the speed, ru: скорость}, unit: m/s}
  u: {about: {en: the limit, ru: ограничение}, unit: m/s}
given: {s: 140 m, t: 7 s, u: 22 m/s}
formulas: {speed: v = s/t}
parts:
  - {ask: {en: Find its speed., ru: Найдите его скорость.}, find: v}
  - ask: {en: Is it above the limit?, ru: Превышена ли скорость?}
    choice:
      shuffle: false
      options:
        - {text: {en: 'Yes, as $v > u$', ru: 'Да, потому что $v > u$'}, right: v > u}
        - {text: {en: 'No', ru: Нет}, right: v <= u}
  - {ask: {en: How far below the limit is it?, ru: На сколько она меньше разрешённой?}, answer: u - v}
  - ask: {en: Complete., ru: Заполните пропуски.}
    fill: {template: 3v = ?1, blanks: [3v]}
  - ask: {en: Which are units of speed?, ru: Какие из этих единиц измеряют скорость?}
    choice:
      shuffle: false
      options:
        - {text: {en: Kilometres an hour, ru: Километры в час}, right: true}
        - text: {en: Light years, ru: 'Световые годы, которыми астрономы измеряют путь до звёзд'}
          message: {en: That is a distance., ru: Это расстояние.}
        - {text: {en: Knots, ru: Узлы}, right: true}
