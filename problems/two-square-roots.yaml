title: {en: An equation with two square roots, ru: Уравнение с двумя радикалами}
topic: equations
task: solve sqrt(x + a) - sqrt(x - b) = c
given:
  r: {from: 6, to: 20}
  n: {from: 2, to: 4}
  c: {one_of: [2, 3]}
formulas:
  first: a = (n + c)^2 - r
  second: b = r - n^2
quantities:
  a: {where: a > 0}
  b: {where: b > 0}
tests:
  - name: square twice
    steps: |
      sqrt(x + 7) = 2 + sqrt(x - 9)     => correct progress>0
      x + 7 = 4 + 4sqrt(x - 9) + x - 9  => correct
      sqrt(x - 9) = 3                   => correct
      x - 9 = 9                         => correct
      x = 18                            => correct solved score=1
  - name: only one side is squared
    steps: |
      x + 7 = (2 + sqrt(x - 9))^2  => correct
      sqrt(x - 9) = 3              => correct
      x - 9 = 3                    => incorrect code=power-on-one-side
      x = 12                       => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 18  => unsupported code=leap solved score=0.1
