title: {en: An equation with letters, ru: Уравнение с буквами}
topic: equations
task: solve y = (a x + b)/(x - c) for x
given:
  a: {from: 2, to: 7}
  b: {from: 2, to: 9}
  c: {from: 2, to: 9}
tests:
  - name: gather the terms with x
    steps: |
      y(x - 8) = 5x + 6     => correct progress>0
      xy - 5x = 8y + 6      => correct
      x(y - 5) = 8y + 6     => correct
      x = (8y + 6)/(y - 5)  => correct solved score=1
  - name: a term moves without changing sign
    steps: |
      xy - 8y = 5x + 6      => correct
      xy + 5x = 8y + 6      => incorrect code=moved-without-sign
      x = (8y + 6)/(y + 5)  => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = (8y + 6)/(y - 5)  => unsupported code=leap solved score=0.1
