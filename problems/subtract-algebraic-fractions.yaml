title: {en: Subtracting algebraic fractions, ru: Вычитание алгебраических дробей}
topic: algebra
task: simplify a/(x - b) - c/(x + d)
given:
  a: {from: 4, to: 9}
  b: {from: 2, to: 6}
  c: {one_of: [2, 3]}
  d: {from: 2, to: 7}
tests:
  - name: by a common denominator
    steps: |
      (5(x + 2) - 3(x - 6))/((x - 6)(x + 2))  => correct progress>0
      = (5x + 10 - 3x + 18)/((x - 6)(x + 2))  => correct
      = (2x + 28)/((x - 6)(x + 2))            => correct solved score=1
  - name: minus times minus
    steps: |
      (5x + 10 - 3x - 18)/((x - 6)(x + 2))  => incorrect code=minus-times-minus
      = (2x - 8)/((x - 6)(x + 2))           => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      (2x + 28)/((x - 6)(x + 2))  => unsupported code=leap solved score=0.1
