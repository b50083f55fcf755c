title: {en: A quadratic inequality, ru: Квадратное неравенство}
topic: inequalities
task: solve x^2 + b x >= c
given:
  r: {from: 2, to: 9}
  s: {from: -9, to: -2}
formulas:
  sum: b = -(r + s)
  product: c = -r*s
tests:
  - name: by a sign chart
    steps: |
      x^2 + 6x - 27 >= 0     => correct progress>0
      (x + 9)(x - 3) >= 0    => correct
      x ∈ (-∞, -9] ∪ [3, ∞)  => correct solved score=1
  - name: the signs in the factors are swapped
    steps: |
      x^2 + 6x - 27 >= 0   => correct
      (x - 9)(x + 3) >= 0  => incorrect code=factor-signs
      x <= -3 or x >= 9    => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x <= -9 or x >= 3  => unsupported code=leap solved score=0.1
