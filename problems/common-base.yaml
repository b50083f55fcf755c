title: {en: Powers of one base, ru: Приведение к одному основанию}
topic: powers
task: solve a^(x + c) = b^(x - d)
given:
  n: {one_of: [2, 3, 5]}
  c: {from: 2, to: 6}
  d: {from: 2, to: 5}
formulas:
  square: a = n^2
  cube: b = n^3
tests:
  - name: as powers of 5
    steps: |
      5^(2(x + 4)) = 5^(3(x - 2))  => correct progress>0
      2x + 8 = 3x - 6              => correct
      x = 14                       => correct solved score=1
  - name: a bracket is partly multiplied
    steps: |
      2(x + 4) = 3(x - 2)  => correct
      2x + 4 = 3x - 2      => incorrect code=distribute-one-term
      x = 6                => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 14  => unsupported code=leap solved score=0.1
