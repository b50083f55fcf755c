title: {en: An absolute value with a false root, ru: Модуль и посторонний корень}
topic: equations
task: solve |x - a| = 2x + b
given:
  r: {from: 2, to: 6}
  b: {from: 2, to: 9}
formulas:
  constant: a = 3*r + b
tests:
  - name: two cases and a check
    steps: |
      x - 11 = 2x + 2 or x - 11 = -(2x + 2)  => correct progress>0
      x = -13 or x = 3                       => correct unsolved
      x = 3                                  => correct solved score=1
  - name: the minus misses a term
    steps: |
      x - 11 = 2x + 2 or x - 11 = -2x + 2  => incorrect code=minus-one-term
      x = -13 or x = 13/3                  => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 3  => unsupported code=leap solved score=0.1
