title: {en: A biquadratic equation, ru: Биквадратное уравнение}
topic: equations
task: solve x^4 - b x^2 + c = 0
given:
  r: {one_of: [2, 3]}
  s: {from: 4, to: 6}
formulas:
  sum: b = r^2 + s^2
  product: c = r^2*s^2
tests:
  - name: by a substitution
    steps: |
      t = x^2              => correct
      t^2 - 45t + 324 = 0  => correct
      t = 9 or t = 36      => correct
      x^2 = 9 or x^2 = 36  => correct
      x = ±3 or x = ±6     => correct solved score=1
  - name: the signs in the factors are swapped
    steps: |
      t = x^2              => correct
      t^2 - 45t + 324 = 0  => correct
      (t + 9)(t + 36) = 0  => incorrect code=factor-signs
      t = -9 or t = -36    => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = ±3 or x = ±6  => unsupported code=leap solved score=0.1
