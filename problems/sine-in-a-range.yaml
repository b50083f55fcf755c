title: {en: A sine within one turn, ru: Синус на одном обороте}
topic: trigonometry
task: solve a sin x + b = c where 0 <= x < 2pi
given:
  n: {from: -4, to: 4}
  b: {from: 2, to: 9}
formulas:
  coefficient: a = 2*abs(n)
  total: c = b + n
quantities:
  n: {where: n != 0}
tests:
  - name: by the unit circle
    steps: |
      4sin x = -2   => correct progress>0
      sin x = -1/2  => correct
      x = 7pi/6     => correct unsolved
      x = 11pi/6    => correct solved score=1
  - name: a term moves without changing sign
    steps: |
      4sin x = 16  => incorrect code=moved-without-sign
      sin x = 4    => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 7pi/6 or x = 11pi/6  => unsupported code=leap solved score=0.1
