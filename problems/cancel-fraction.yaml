title: {en: Cancelling an algebraic fraction, ru: Сокращение алгебраической дроби}
topic: algebra
task: simplify (x^2 - c)/(x^2 + a x)
given:
  numbers: {one_of: [[3, 9], [4, 16], [5, 25], [6, 36], [7, 49], [8, 64], [9, 81]]}
quantities:
  numbers: {components: [a, c]}
hints:
  - en: Factorise the top and the bottom separately.
    ru: Разложите на множители числитель и знаменатель по отдельности.
  - en: The top is a difference of squares, and the bottom has the common factor $x$.
    ru: В числителе разность квадратов, а в знаменателе можно вынести $x$ за скобки.
tests:
  - name: factorise and cancel
    steps: |
      (x - 4)(x + 4)/(x(x + 4))  => correct progress>0 unsolved
      = (x - 4)/x                => correct solved score=1
  - name: terms are cancelled
    steps: |
      -16/(4x)  => incorrect code=cancelled-terms
      = -4/x    => incorrect code=follow-through unsolved
  - name: first steps
    each: true
    steps: |
      \frac{x - 4}{x}        => unsupported code=leap solved score=0.1
      (x^2 - 16)/(x^2 + 4x)  => correct - progress=0
