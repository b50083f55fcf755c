title: {en: An identity with a double angle, ru: Тождество с двойным углом}
topic: trigonometry
task: show (1 - cos(m x))/sin(m x) = tan(n x)
given:
  n: {from: 2, to: 6}
formulas:
  double: m = 2*n
tests:
  - name: from the left side
    steps: |
      2sin^2(3x)/(2sin(3x) cos(3x))  => correct progress>0
      = sin(3x)/cos(3x)              => correct
      = tan(3x)                      => correct solved score=1
  - name: the minus misses a term
    steps: |
      (1 - cos^2(3x) - sin^2(3x))/sin(6x)  => incorrect code=sign
      = 0                                  => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      tan(3x)  => correct progress=0 unsolved
