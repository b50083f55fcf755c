title: {en: A quadratic that factorises, ru: Квадратное уравнение с целыми корнями}
topic: equations
task: solve x(x + b) = c
given:
  r: {from: 2, to: 9}
  s: {from: -9, to: -2}
formulas:
  sum: b = -(r + s)
  product: c = -r*s
tests:
  - name: by factorising
    steps: |
      x^2 + 6x - 27 = 0   => correct progress>0
      (x + 9)(x - 3) = 0  => correct
      x = -9 or x = 3     => correct solved score=1
  - name: a product that is not zero is split
    steps: |
      x = 27 or x + 6 = 27  => incorrect code=nonzero-product
      x = 27 or x = 21      => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = -9 or x = 3  => unsupported code=leap solved score=0.1
