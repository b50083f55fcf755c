title: {en: An inequality with an absolute value, ru: Неравенство с модулем}
topic: inequalities
task: solve |2x - a| < b
given:
  a: {from: 3, to: 9, step: 2}
  b: {from: 11, to: 19, step: 2}
tests:
  - name: as a double inequality
    steps: |
      -19 < 2x - 5 < 19  => correct progress>0
      -14 < 2x < 24      => correct
      -7 < x < 12        => correct solved score=1
  - name: the outside is taken for the inside
    steps: |
      2x - 5 < -19 or 2x - 5 > 19  => incorrect code=inside-for-outside
      x < -7 or x > 12             => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      -7 < x < 12  => unsupported code=leap solved score=0.1
