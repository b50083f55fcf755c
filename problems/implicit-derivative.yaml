title: {en: Implicit differentiation, ru: Производная неявной функции}
topic: calculus
task: differentiate x^2 + a x y + y^3 = b
given:
  a: {from: 2, to: 7}
  b: {from: 5, to: 30}
tests:
  - name: differentiate, gather and divide
    steps: |
      2x + 3y + 3x y' + 3y^2 y' = 0  => correct progress>0
      (3x + 3y^2) y' = -2x - 3y      => correct unsolved
      y' = -(2x + 3y)/(3x + 3y^2)    => correct solved score=1
  - name: y is differentiated as if it were x
    steps: |
      2x + 3y + 3x y' + 3y^2 = 0   => incorrect code=chain-rule-forgotten
      y' = -(2x + 3y + 3y^2)/(3x)  => incorrect code=follow-through
  - name: the bare answer
    steps: |
      y' = -(2x + 3y)/(3x + 3y^2)  => unsupported code=leap solved score=0.1
