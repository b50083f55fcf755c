title: {en: A linear equation with fractions, ru: Линейное уравнение с дробями}
topic: equations
task: solve (x + a)/b - (x - c)/d = f
given:
  b: {one_of: [2, 3]}
  d: {one_of: [4, 5]}
  r: {from: 7, to: 20}
  m: {from: 6, to: 10}
  n: {one_of: [2, 3]}
formulas:
  first: a = b*m - r
  second: c = r - d*n
  total: f = m - n
quantities:
  a: {where: a > 0}
  c: {where: c > 0}
tests:
  - name: clear the denominators
    steps: |
      4(x + 5) - 3(x - 11) = 72  => correct progress>0
      4x + 20 - 3x + 33 = 72     => correct
      x = 19                     => correct solved score=1
  - name: the right side is not multiplied
    steps: |
      4(x + 5) - 3(x - 11) = 6  => incorrect code=term-not-multiplied
      x + 53 = 6                => incorrect code=follow-through
      x = -47                   => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 19  => unsupported code=leap solved score=0.1
