title: {en: A quadratic with irrational roots, ru: Квадратное уравнение с иррациональными корнями}
topic: equations
task: solve x^2 + b x + c = 0
given:
  m: {from: -6, to: 6}
  n: {one_of: [2, 3, 5, 6, 7]}
formulas:
  sum: b = -2*m
  product: c = m^2 - n
tests:
  - name: by completing the square
    steps: |
      x^2 + 6x + 9 = 7  => correct progress>0
      (x + 3)^2 = 7     => correct
      x + 3 = ±sqrt(7)  => correct
      x = -3 ± sqrt(7)  => correct solved score=1
  - name: b keeps its sign in the formula
    steps: |
      D = 36 - 8 = 28       => correct
      x = (6 ± sqrt(28))/2  => incorrect code=formula-sign
      x = 3 ± sqrt(7)       => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = -3 ± sqrt(7)  => unsupported code=leap solved score=0.1
