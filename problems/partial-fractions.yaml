title: {en: Partial fractions, ru: Интегрирование рациональной дроби}
topic: calculus
task: integrate (x + c)/((x - a)(x + b))
given:
  a: {from: 1, to: 5}
  b: {from: 1, to: 4}
  c: {from: 5, to: 12}
tests:
  - name: coefficients to be found
    steps: |
      (x + 9)/((x - 5)(x + 4)) = A/(x - 5) + B/(x + 4)      => correct progress>0
      A + B = 1, 4A - 5B = 9                                => correct
      A = 14/9, B = -5/9                                    => correct
      I = (14/9) ln(abs(x - 5)) - (5/9) ln(abs(x + 4)) + C  => correct solved score=1
  - name: the coefficients are exchanged
    steps: |
      = ∫ (14/(9(x + 4)) - 5/(9(x - 5))) dx  => incorrect code=fraction-coefficients
