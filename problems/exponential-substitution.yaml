title: {en: A quadratic in a power, ru: Показательное уравнение с заменой}
topic: powers
task: solve a^x - b*n^x - c = 0
given:
  n: {one_of: [2, 3]}
  r: {from: 2, to: 4}
  s: {from: 2, to: 7}
formulas:
  square: a = n^2
  middle: b = n^r - s
  constant: c = s*n^r
quantities:
  b: {where: 1 < b < 30}
tests:
  - name: by a substitution
    steps: |
      t = 2^x            => correct
      t^2 - 5t - 24 = 0  => correct
      t = 8 or t = -3    => correct
      2^x = 8            => correct
      x = 3              => correct solved score=1
  - name: the signs in the factors are swapped
    steps: |
      t = 2^x             => correct
      t^2 - 5t - 24 = 0   => correct
      (t + 8)(t - 3) = 0  => incorrect code=factor-signs
      2^x = 3             => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 3  => unsupported code=leap solved score=0.1
