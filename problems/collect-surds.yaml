title: {en: Adding square roots, ru: Сложение квадратных корней}
topic: powers
task: simplify sqrt(a) + sqrt(b) - sqrt(c)
given:
  n: {one_of: [2, 3, 5]}
  r: {from: 4, to: 6}
  s: {from: 3, to: 7}
  t: {one_of: [2, 3]}
formulas:
  first: a = n*r^2
  second: b = n*s^2
  third: c = n*t^2
tests:
  - name: take the squares out
    steps: |
      4sqrt(3) + 6sqrt(3) - 2sqrt(3)  => correct progress>0
      = 8sqrt(3)                      => correct solved score=1
  - name: a square comes out whole
    steps: |
      16sqrt(3) + 6sqrt(3) - 2sqrt(3)  => incorrect code=square-out-of-root
      = 20sqrt(3)                      => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      8sqrt(3)  => unsupported code=leap solved score=0.1
