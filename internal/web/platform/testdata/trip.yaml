title: {en: A braking car, ru: Тормозящий автомобиль}
topic: mechanics
statement: A car is going at $v = {{v}}$ and brakes with a steady deceleration $a = {{a}}$. How far does it go?
quantities:
  v: {about: the speed at first, unit: m/s}
  a: {about: the deceleration, unit: m/s^2}
  t: {about: the time to stop, unit: s}
  d: {about: the braking distance, unit: m}
given: {v: 30, a: 5}
find: d
formulas:
  time: v = a*t
  way: d = v*t/2
