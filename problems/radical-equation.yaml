title: {en: An equation with a square root, ru: Иррациональное уравнение}
topic: equations
statement:
  en: Check every root that you find.
  ru: Проверьте каждый найденный корень.
task: solve sqrt(x + a) = x - b
given: # drawn again until the root is whole
  a: {from: 2, to: 18}
  b: {from: 2, to: 7}
formulas:
  root: r + a = (r - b)^2
quantities:
  a: {en: the number under the root, ru: число под корнем}
  b: {en: the number on the right, ru: число в правой части}
  x: {en: the unknown, ru: неизвестное}
  r: {where: r >= b, integer: true}
hints:
  - en: Which operation undoes a square root? It may bring in a false root.
    ru: Какое действие избавит от корня? После него может появиться посторонний корень.
tests:
  - name: square and check
    steps: |
      x + 5 = (x - 7)^2   => correct square-both-sides code=gains-roots
      x^2 - 15x + 44 = 0  => correct
      D = b^2 - 4ac = 49  => correct
      x = 11 or x = 4     => correct unsolved progress<1
      x = 4               => incorrect code=extra-root
      x = 11              => correct solved score=1
  - name: the sides are squared term by term
    steps: |
      x + 5 = x^2 - 49  => incorrect code=squared-term-by-term
      x^2 - x - 54 = 0  => incorrect code=follow-through score>0 unsolved
  - name: first steps
    each: true
    steps: |
      sqrt(x + 5) = x - 7  => correct - progress=0
      x = 11               => unsupported code=leap solved score=0.1
      x + a = (x - b)^2    => correct square-both-sides
      x + a = x^2 + b^2    => incorrect code=squared-term-by-term
      x >= b               => correct
      a = 5                => correct progress=0
      a = 6                => incorrect
