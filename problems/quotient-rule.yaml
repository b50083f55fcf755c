title: {en: The quotient rule, ru: Производная частного}
topic: calculus
task: differentiate (a x - b)/(x^2 + c)
given:
  a: {from: 2, to: 6}
  b: {from: 1, to: 7}
  c: {from: 1, to: 9}
tests:
  - name: the formula, and then tidying
    steps: |
      y' = (3(x^2 + 4) - 2x(3x - 7))/(x^2 + 4)^2  => correct solved
      = (12 + 14x - 3x^2)/(x^2 + 4)^2             => correct score=1
  - name: the numerator is the wrong way round
    steps: |
      y' = (2x(3x - 7) - 3(x^2 + 4))/(x^2 + 4)^2  => incorrect code=quotient-formula
