title: {en: A second derivative, ru: Вторая производная}
topic: calculus
task: evaluate d^2/dx^2 (x^n e^(a x))
given:
  n: {from: 2, to: 4}
  a: {from: 2, to: 6}
tests:
  - name: one derivative after the other
    steps: |
      y' = (2x + 6x^2) e^(6x)         => correct progress>0 unsolved
      y'' = (2 + 24x + 36x^2) e^(6x)  => correct solved score=1
  - name: the first derivative is wrong
    steps: |
      y' = (2x + x^2) e^(6x)         => incorrect code=chain-rule-forgotten
      y'' = (2 + 14x + 6x^2) e^(6x)  => incorrect code=follow-through
