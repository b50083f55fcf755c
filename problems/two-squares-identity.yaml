title: {en: An identity with two squares, ru: Тождество с двумя квадратами}
topic: algebra
task: show (a x + b)^2 - (a x - b)^2 = c x
given:
  a: {from: 2, to: 5}
  b: {from: 2, to: 9}
formulas:
  coefficient: c = 4*a*b
tests:
  - name: as a difference of squares
    steps: |
      (3x + 2 - (3x - 2))(3x + 2 + 3x - 2)  => correct progress>0
      = 4*6x                                => correct
      = 24x                                 => correct solved score=1
  - name: the squares have no middle terms
    steps: |
      9x^2 + 4 - (9x^2 - 4)  => incorrect code=power-of-sum
      = 8                    => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      24x  => correct progress=0 unsolved
