title: {en: The square of a binomial, ru: Квадрат двучлена}
topic: algebra
task: expand (a x - b)^2 - (x + c)(x - d)
given:
  a: {from: 2, to: 5}
  b: {from: 2, to: 7}
  c: {from: 2, to: 8}
  d: {from: 2, to: 8}
tests:
  - name: multiply out and collect
    steps: |
      25x^2 - 30x + 9 - (x^2 + 2x - 24)  => correct progress>0
      = 25x^2 - 30x + 9 - x^2 - 2x + 24  => correct
      = 24x^2 - 32x + 33                 => correct solved score=1
  - name: the square has no middle term
    steps: |
      25x^2 + 9 - (x^2 + 2x - 24)  => incorrect code=power-of-sum
      = 24x^2 - 2x + 33            => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      24x^2 - 32x + 33  => unsupported code=leap solved score=0.1
