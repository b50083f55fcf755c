title: {en: An equation in two steps, ru: Уравнение в два действия}
topic: equations
task: solve a x + b = c
given:
  a: {from: 3, to: 9}
  b: {from: 4, to: 19}
  r: {from: 2, to: 12}
formulas:
  total: c = a*r + b
tests:
  - name: step by step
    steps: |
      4x = 24  => correct
      x = 6    => correct solved score=1
  - name: first steps, right and wrong
    each: true
    steps: |
      x = 24 - 4  => incorrect
