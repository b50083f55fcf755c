# Every key of a problem that asks for working.
$schema: problem.schema.json
title: {en: A block on a ramp, ru: Брусок на наклонной плоскости}
statement: >-
  A block of {{m}} slides down a ramp.
  Find its acceleration.
topic: mechanics
picture: {file: ramp.svg, alt: A block on a ramp}
quantities:
  m: {about: mass, unit: kg, where: m > 0, aliases: [M], latex: '\mathrm{m}'}
  n: {integer: true, unit: 1}
  T: {unit: °C, difference: false}
  v: {en: speed, ru: скорость}
  a: acceleration
  g:
  F: {components: [F_x, F_y]}
  A:
    components: [[p, q], [r, s]]
given:
  m: {from: 1, to: 5, step: 0.5}
  g: 9.80 m/s^2
  n: {one_of: [1, 2]}
  F: {one_of: [[1, 2], [3, 4]]}
  A: [[1, {from: 1, to: 3}], [010, any]]
find: a
parts:
  - {label: i, ask: Find the speed., find: [v, a], marks: 2}
  - find: T
formulas:
  newton: F_x = m*a
  speed: {formula: v = a*n, about: uniform acceleration, hints: [Think of time., {en: Multiply., ru: Умножьте.}], weight: 2}
stated: p = q
interchangeable: [[r, s]]
mistakes:
  - {instead_of: newton, formula: F_x = m/a, message: Multiply.}
tolerance: 2%
score: {answer: 40%, bare_answer: 1/4, follow_through: 0.6, revealed: 10%, hint_cost: 0.05}
tests:
  - name: by Newton's law
    seed: 7
    each: true
    steps:
      - a = F_x/m => correct newton progress=0.5 unsolved code=derived
      - "?"
