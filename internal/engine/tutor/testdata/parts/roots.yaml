statement: Roots
quantities: {x_1: , x_2: , a: , b: , c: , s: }
given: {a: 1, b: -5, c: 6}
stated: a*x^2 + b*x + c = 0
interchangeable: [[x_1, x_2]]
formulas: {sum: s = x_1^2 + x_2^2}
parts:
  - {find: [x_1, x_2]}
  - {ask: Sum of squares, answer: s}
tests:
  - steps: |
      (x - 2)(x - 3) = 0 => correct
      x_1 = 3, x_2 = 2 => correct
      b) 13 => correct solved
  - steps: |
      (x - 1)(x - 6) = 0 => incorrect
      x_1 = 1, x_2 = 6 => incorrect
      b) 37 => incorrect code=follow-through
