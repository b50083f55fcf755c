title: {en: Fractional and negative exponents, ru: Дробные и отрицательные показатели}
topic: powers
task: evaluate a^(2/3) * b^(-1/2)
given:
  r: {from: 2, to: 5}
  s: {one_of: [2, 4, 5, 6, 7, 10]}
formulas:
  cube: a = r^3
  square: b = s^2
tests:
  - name: by roots
    steps: |
      root(27, 3)^2 / sqrt(100)  => correct progress>0
      = 3^2/10                   => correct
      = 9/10                     => correct solved score=1
  - name: a negative exponent is taken for a minus
    steps: |
      9*(-10)  => incorrect code=negative-exponent
      = -90    => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      9/10  => correct solved score=1
