title: {en: The chain rule, ru: Производная сложной функции}
topic: calculus
task: differentiate (a x^2 + b)^n
given:
  a: {from: 2, to: 6}
  b: {from: 1, to: 9}
  n: {from: 3, to: 7}
tests:
  - name: with an inner letter
    steps: |
      u = 3x^2 + 8             => correct
      dy/dx = 4u^3 * 6x        => correct unsolved
      dy/dx = 24x(3x^2 + 8)^3  => correct solved score=1
  - name: the inner derivative is forgotten
    steps: |
      y' = 4(3x^2 + 8)^3  => incorrect code=chain-rule-forgotten
