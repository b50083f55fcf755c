title: {en: A linear inequality, ru: Линейное неравенство}
topic: inequalities
task: solve a(x + b) > c x + d
given:
  a: {from: 2, to: 4}
  b: {from: 2, to: 7}
  c: {from: 6, to: 9}
  r: {from: -7, to: 7}
formulas:
  constant: d = a*(r + b) - c*r
tests:
  - name: divide by a negative number
    steps: |
      3x + 6 > 8x + 36  => correct progress>0
      -5x > 30          => correct
      x > -6            => incorrect code=inequality-not-turned
      x < -6            => correct solved score=1
  - name: a term moves without changing sign
    steps: |
      3x + 6 > 8x + 36  => correct
      -5x > 42          => incorrect code=moved-without-sign
      x < -42/5         => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x < -6  => unsupported code=leap solved score=0.1
