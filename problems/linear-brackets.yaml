title: {en: A linear equation with brackets, ru: Линейное уравнение со скобками}
topic: equations
task: solve a(x - b) = c x + d
given:
  a: {from: 2, to: 7}
  b: {from: 2, to: 7}
  c: {from: 2, to: 9}
  r: {from: -9, to: 9}
formulas:
  constant: d = a*(r - b) - c*r
quantities:
  c: {where: c != a}
tests:
  - name: multiply out and gather
    steps: |
      3x - 21 = 2x - 15  => correct progress>0
      3x - 2x = 21 - 15  => correct
      x = 6              => correct solved score=1
  - name: the bracket is partly multiplied
    steps: |
      3x - 7 = 2x - 15  => incorrect code=distribute-one-term
      x = -8            => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 6  => unsupported code=leap solved score=0.1
