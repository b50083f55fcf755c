title: {en: Cancelling a fraction of trinomials, ru: Сокращение дроби с трёхчленами}
topic: algebra
task: simplify (x^2 + a x + b)/(x^2 + c x + d)
given:
  r: {from: 2, to: 6}
  s: {from: 2, to: 7}
  t: {from: -8, to: -2}
formulas:
  top_middle: a = r + s
  top_constant: b = r*s
  bottom_middle: c = r + t
  bottom_constant: d = r*t
tests:
  - name: factorise and cancel
    steps: |
      (x + 4)(x + 5)/((x + 5)(x - 7))  => correct progress>0
      = (x + 4)/(x - 7)                => correct solved score=1
  - name: the signs in the factors are swapped
    steps: |
      (x - 4)(x - 5)/((x + 7)(x - 5))  => incorrect code=factor-signs
      = (x - 4)/(x + 7)                => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      (x + 4)/(x - 7)  => unsupported code=leap solved score=0.1
