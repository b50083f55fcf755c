title: {en: The product rule, ru: Производная произведения}
topic: calculus
task: differentiate x^n sin(a x)
given:
  n: {from: 2, to: 5}
  a: {from: 2, to: 7}
tests:
  - name: the factors are named
    steps: |
      u = x^3, v = sin 7x             => correct
      u' = 3x^2, v' = 7cos 7x         => correct progress>0
      y' = 3x^2 sin 7x + 7x^3 cos 7x  => correct solved score=1
  - name: the derivatives are multiplied
    steps: |
      y' = 3x^2 * 7cos 7x  => incorrect code=product-of-derivatives
      = 21x^2 cos 7x       => incorrect code=follow-through
