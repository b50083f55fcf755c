statement: A lift's motor raises a net {{m}} by {{h}} in {{t}}, and speeds the whole {{M}} up from rest to {{v}}. Take $g = {{g}}$.
quantities:
  m: {about: the mass, unit: kg}
  h: {about: the height, unit: m}
  t: {about: the time, unit: s}
  M: {about: the mass, unit: kg}
  v: {about: the speed, unit: m/s}
  r: {about: 'does that cost at …', unit: 1/kWh}
  P: {about: the power}
  C:
  W: {about: the work}
  g: {about: the acceleration of free fall, unit: m/s^2}
given:
  m: 2000 kg
  h: 30.0 m
  t: 15.0 s
  M: 8000 kg
  v: 3.00 m/s
  r: 0.12 1/kWh
  g: 9.8 m/s^2
parts:
  - {ask: Find its useful power., find: P}
  - {ask: 'What does that cost at \${{r}}?', find: C}
formulas:
  f1: W = m*g*h + M*v^2/2
  power: {formula: P = W/t, about: power}
  f2: C = r*W
