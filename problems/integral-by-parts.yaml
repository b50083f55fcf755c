title: {en: Integration by parts, ru: Интегрирование по частям}
topic: calculus
task: integrate (x + b) e^(a x)
given:
  a: {from: 2, to: 6}
  b: {from: 1, to: 7}
tests:
  - name: everything named
    steps: |
      u = x + 7, dv = e^(3x) dx                 => correct
      du = dx, v = e^(3x)/3                     => correct
      I = (x + 7) e^(3x)/3 - (1/3) ∫ e^(3x) dx  => correct parts
      I = (3x + 20) e^(3x)/9 + C                => correct solved score=1
  - name: a plus in the formula
    steps: |
      = (x + 7) e^(3x)/3 + (1/3) ∫ e^(3x) dx  => incorrect code=parts-sign
