title: {en: Powers and roots, ru: Производные степеней и корней}
topic: calculus
task: differentiate a x^n + b sqrt(x) - c/x^2
given:
  a: {from: 2, to: 7}
  n: {from: 3, to: 6}
  b: {one_of: [2, 4, 6, 8]}
  c: {from: 2, to: 9}
tests:
  - name: written as powers first
    steps: |
      y = 5x^3 + 8x^(1/2) - 6x^(-2)      => correct unsolved
      y' = 15x^2 + 4x^(-1/2) + 12x^(-3)  => correct solved score=1
  - name: a negative exponent is raised
    steps: |
      y' = 15x^2 + 4x^(-1/2) + 12x^(-1)  => incorrect code=power-rule
