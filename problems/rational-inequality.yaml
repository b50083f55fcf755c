title: {en: An inequality with a fraction, ru: Дробно-рациональное неравенство}
topic: inequalities
task: solve (2x + a)/(x - b) <= 1
given:
  a: {from: 3, to: 9}
  b: {from: 2, to: 7}
tests:
  - name: by a sign chart
    steps: |
      (2x + 4)/(x - 7) - 1 <= 0  => correct progress>0
      (x + 11)/(x - 7) <= 0      => correct
      x ∈ [-11, 7)               => correct solved score=1
  - name: the multiplier may be negative
    steps: |
      2x + 4 <= x - 7  => incorrect code=unknown-sign
      x <= -11         => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      -11 <= x < 7  => unsupported code=leap solved score=0.1
