title: {en: Roots in the denominators, ru: Корни в знаменателях}
topic: powers
task: simplify c/(sqrt(a) - b) - c/(sqrt(a) + b)
given:
  a: {one_of: [11, 13, 14, 15]}
  b: {one_of: [2, 3]}
  n: {from: 2, to: 4}
formulas:
  numerator: c = n*(a - b^2)
tests:
  - name: by a common denominator
    steps: |
      (27(sqrt(13) + 2) - 27(sqrt(13) - 2))/(13 - 4)  => correct progress>0
      = 108/9                                         => correct
      = 12                                            => correct solved score=1
  - name: minus times minus
    steps: |
      3(sqrt(13) + 2) - 3(sqrt(13) - 2)  => correct
      = 3sqrt(13) + 6 - 3sqrt(13) - 6    => incorrect code=minus-times-minus
      = 0                                => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      12  => unsupported code=leap solved score=0.1
