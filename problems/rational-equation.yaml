title: {en: The unknown in a denominator, ru: Дробно-рациональное уравнение}
topic: equations
task: solve x/(x - a) + b/(x + a) = c/(x^2 - d)
given:
  a: {from: 2, to: 6}
  b: {from: 2, to: 7}
formulas:
  numerator: c = 2*a^2
  square: d = a^2
tests:
  - name: clear the denominators and check
    steps: |
      x(x + 3) + 7(x - 3) = 18  => correct code=gains-roots
      x^2 + 10x - 39 = 0        => correct
      x = 3 or x = -13          => correct unsolved
      x = 3                     => incorrect code=extra-root
      x = -13                   => correct solved score=1
  - name: a bracket is partly multiplied
    steps: |
      x^2 + 3x + 7x - 3 = 18  => incorrect code=distribute-one-term
      x^2 + 10x - 21 = 0      => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = -13  => unsupported code=leap solved score=0.1
