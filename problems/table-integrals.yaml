title: {en: Standard integrals, ru: Табличные интегралы}
topic: calculus
task: integrate a x^n + b/x - cos(c x)
given:
  a: {from: 2, to: 9}
  n: {from: 2, to: 5}
  b: {from: 2, to: 7}
  c: {from: 2, to: 6}
tests:
  - name: term by term
    steps: |
      = 3∫ x^2 dx + 4∫ dx/x - ∫ cos 6x dx  => correct
      = x^3 + 4ln(abs(x)) - sin(6x)/6 + C  => correct solved score=1
  - name: not divided by the inner factor
    steps: |
      x^3 + 4ln(abs(x)) - sin(6x) + C  => incorrect code=inner-factor
