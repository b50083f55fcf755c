title: {en: A braking car, ru: Тормозящий автомобиль}
topic: mechanics
statement:
  en: A car is going at $v = {{v}}$ and brakes with a steady deceleration $a = {{a}}$.
  ru: Автомобиль едет со скоростью $v = {{v}}$ и тормозит с постоянным ускорением $a = {{a}}$.
picture:
  alt: A car moving to the right
  svg: '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60" viewBox="0 0 200 60"><path d="M0 50h200M30 48V20h70v28M110 32h50l-8-6m8 6l-8 6" fill="none" stroke="#000"/></svg>'
quantities:
  v: {about: {en: the speed at first, ru: начальная скорость}, unit: m/s}
  a: {about: {en: the deceleration, ru: модуль ускорения}, unit: m/s^2}
  t: {about: {en: the time to stop, ru: время торможения}, unit: s}
  d: {about: {en: the braking distance, ru: тормозной путь}, unit: m}
given:
  v: {one_of: [30, 35]}
  a: 5
parts:
  - {ask: {en: 'How long does it brake?', ru: 'Сколько времени он тормозит?'}, find: t}
  - {ask: {en: 'How far does it go?', ru: 'Какой путь он проедет?'}, find: d, marks: 2}
formulas:
  time: v = a*t
  way: d = v*t/2
