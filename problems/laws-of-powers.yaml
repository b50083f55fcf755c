title: {en: The laws of powers, ru: Свойства степеней}
topic: powers
task: simplify (a x^m y)^3/(b x^n y^2)
given:
  a: {from: 2, to: 4}
  m: {from: 3, to: 6}
  n: {from: 2, to: 7}
formulas:
  divisor: b = a^2
tests:
  - name: the power of a product first
    steps: |
      64x^18 y^3/(16x^3 y^2)  => correct progress>0
      = 4x^15 y               => correct solved score=1
  - name: the coefficient is not cubed
    steps: |
      4x^18 y^3/(16x^3 y^2)  => incorrect code=factor-not-raised
      = x^15 y/4             => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      4x^15 y  => unsupported code=leap solved score=0.1
