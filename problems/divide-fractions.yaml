title: {en: Dividing a difference of fractions, ru: Деление разности дробей}
topic: numbers
task: 'evaluate (a/b - 1/c) : (d/f)'
given:
  a: {one_of: [5, 7]}
  b: {one_of: [6, 8]}
  c: {one_of: [3, 4]}
  d: {one_of: [11, 13]}
  f: {one_of: [12, 18, 24]}
tests:
  - name: the bracket first
    steps: |
      (7/6 - 2/6) : (11/18)  => correct progress>0
      = (5/6) : (11/18)      => correct
      = 5/6 * 18/11          => correct
      = 15/11                => correct solved score=1
  - name: the divisor is not turned over
    steps: |
      (5/6) : (11/18)  => correct
      = 5/6 * 11/18    => incorrect code=divisor-not-turned
      = 55/108         => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      15/11  => unsupported code=leap solved score=0.1
