title: {en: Logarithmic differentiation, ru: Логарифмическое дифференцирование}
topic: calculus
task: differentiate (x + b)^(a x) where x > 0
given:
  a: {from: 2, to: 7}
  b: {from: 1, to: 6}
tests:
  - name: logarithms first
    steps: |
      ln y = 3x ln(x + 6)                          => correct progress>0
      y'/y = 3ln(x + 6) + 3x/(x + 6)               => correct unsolved
      y' = (x + 6)^(3x) (3ln(x + 6) + 3x/(x + 6))  => correct solved score=1
  - name: the power rule is used
    steps: |
      y' = 3x(x + 6)^(3x - 1)  => incorrect code=exponent-as-constant
