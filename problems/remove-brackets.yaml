title: {en: Removing brackets, ru: Раскрытие скобок}
topic: algebra
task: simplify a(b x - c) - d(x - f)
given:
  a: {from: 3, to: 7}
  b: {from: 2, to: 5}
  c: {from: 2, to: 9}
  d: {from: 2, to: 5}
  f: {from: 2, to: 9}
tests:
  - name: multiply out and collect
    steps: |
      6x - 21 - 4x + 32  => correct progress>0
      = 2x + 11          => correct solved score=1
  - name: minus times minus
    steps: |
      6x - 21 - 4x - 32  => incorrect code=minus-times-minus
      = 2x - 53          => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      2x + 11  => correct solved score=1
