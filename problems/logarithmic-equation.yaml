title: {en: A sum of logarithms, ru: Уравнение с суммой логарифмов}
topic: powers
task: solve log_2(x + a) + log_2(x - b) = c
given:
  r: {from: 3, to: 14}
  m: {from: 3, to: 5}
  n: {one_of: [1, 2]}
formulas:
  first: a = 2^m - r
  second: b = r - 2^n
  total: c = m + n
quantities:
  a: {where: a > 0}
  b: {where: b > 0}
  c: {where: c < 7}
tests:
  - name: combine and check
    steps: |
      (x + 9)(x - 3) = 64  => correct code=gains-roots
      x^2 + 6x - 91 = 0    => correct
      x = 7 or x = -13     => correct unsolved
      x = 7                => correct solved score=1
  - name: the arguments are added
    steps: |
      log_2(2x + 6) = 6  => incorrect code=logarithm-of-sum
      2x + 6 = 64        => incorrect code=follow-through
      x = 29             => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 7  => unsupported code=leap solved score=0.1
