title: {en: The order of operations, ru: Порядок действий}
topic: numbers
task: 'evaluate a - b*(c - d)^2 : f'
given:
  a: {from: 40, to: 90}
  b: {from: 2, to: 5}
  c: {from: 2, to: 9}
  f: {one_of: [2, 3]}
formulas:
  difference: d = c + 2*f
tests:
  - name: level by level
    steps: |
      51 - 5*(-4)^2 : 2  => correct progress>0
      = 51 - 5*16 : 2    => correct
      = 51 - 40          => correct
      = 11               => correct solved score=1
  - name: the square of a negative number stays negative
    steps: |
      51 - 5*(-4)^2 : 2   => correct
      = 51 - 5*(-16) : 2  => incorrect code=negative-base
      = 51 + 40           => incorrect code=follow-through
      = 91                => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      11  => unsupported code=leap solved score=0.1
