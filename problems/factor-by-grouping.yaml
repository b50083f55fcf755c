title: {en: Factorising by grouping, ru: Способ группировки}
topic: algebra
task: factor x^3 - a x^2 + b x - c
given:
  a: {from: 2, to: 7}
  b: {from: 2, to: 9}
formulas:
  constant: c = a*b
tests:
  - name: in pairs
    steps: |
      x^2 (x - 3) + 2(x - 3)  => correct progress>0
      = (x - 3)(x^2 + 2)      => correct solved score=1
  - name: a sign changes between the groups
    steps: |
      x^2 (x - 3) - 2(x - 3)  => incorrect code=sign
      = (x - 3)(x^2 - 2)      => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      (x - 3)(x^2 + 2)  => correct solved score=1
