title: {en: Integration by substitution, ru: Замена переменной в интеграле}
topic: calculus
task: integrate x^2 (x^3 + a)^n
given:
  a: {from: 1, to: 9}
  n: {from: 4, to: 8}
tests:
  - name: the bracket as the new letter
    steps: |
      u = x^3 + 3, du = 3x^2 dx      => correct progress>0
      = (1/3) ∫ u^8 du = u^9/27 + C  => correct unsolved
      = (x^3 + 3)^9/27 + C           => correct solved score=1
  - name: the third is lost
    steps: |
      u = x^3 + 3          => correct
      = ∫ u^8 du           => incorrect code=lost-du
      = (x^3 + 3)^9/9 + C  => incorrect code=follow-through
