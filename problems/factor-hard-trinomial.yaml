title: {en: A trinomial with a leading coefficient, ru: Разложение неприведённого трёхчлена}
topic: algebra
task: factor a x^2 + b x + c
given:
  a: {one_of: [2, 3, 5]}
  r: {one_of: [-7, 7, 11, -11]}
  s: {one_of: [-6, -4, -3, -2, 2, 3, 4, 6]}
formulas:
  middle: b = a*s + r
  constant: c = r*s
tests:
  - name: by splitting the middle term
    steps: |
      2x^2 - 12x - 7x + 42    => correct progress>0
      = 2x(x - 6) - 7(x - 6)  => correct
      = (x - 6)(2x - 7)       => correct solved score=1
  - name: the sign of a group is lost
    steps: |
      2x^2 - 12x - 7x + 42    => correct
      = 2x(x - 6) + 7(x - 6)  => incorrect code=sign
      = (x - 6)(2x + 7)       => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      (x - 6)(2x - 7)  => correct solved score=1
