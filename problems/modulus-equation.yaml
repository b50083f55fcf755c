title: {en: An equation with an absolute value, ru: Уравнение с модулем}
topic: equations
task: solve |2x - a| = b
given:
  a: {from: 3, to: 9, step: 2}
  b: {from: 11, to: 19, step: 2}
hints:
  - en: Which two numbers have the absolute value {{b}}?
    ru: У каких двух чисел модуль равен {{b}}?
  - en: Solve $2x - {{a}} = {{b}}$, and then $2x - {{a}} = -{{b}}$.
    ru: Решите уравнение $2x - {{a}} = {{b}}$, а затем $2x - {{a}} = -{{b}}$.
tests:
  - name: one case at a time
    steps: |
      2x - 5 = 19   => correct progress>0
      x = 12        => correct unsolved
      2x - 5 = -19  => correct
      x = -7        => correct solved score=1
  - name: the sign changes inside the bars
    steps: |
      2x - 5 = 19 or 2x + 5 = 19  => incorrect code=sign-inside-bars
      x = 12 or x = 7             => incorrect code=follow-through score>0 unsolved
  - name: first steps
    each: true
    steps: |
      |2x - 5| = 19       => correct - progress=0
      x_1 = -7, x_2 = 12  => unsupported code=leap solved score=0.1
      12; -7              => unsupported solved
      {12, -7}            => unsupported solved
      x = ±12             => incorrect
