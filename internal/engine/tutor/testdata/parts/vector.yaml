statement: Let $a = {{a}}$, $b = {{b}}$.
quantities: {a: {components: [a_1, a_2]}, b: {components: [b_1, b_2]}, c: {components: [c_1, c_2]}, L: }
given: {a: [1, 2], b: [4, 6]}
formulas: {diff: c = b - a, len: L = sqrt(c_1^2 + c_2^2)}
parts:
  - {find: c}
  - {ask: Its length, answer: L}
tests:
  - steps: |
      c = b - a = (3, 4) => correct
      5 => correct solved score=1
  - steps: |
      c = a + b = (5, 8) => incorrect
      b) sqrt(89) => incorrect code=follow-through
  - steps: |
      c = a + b = (5, 8) => incorrect
      b) 9.43 => incorrect code=follow-through
  - steps: |
      c_1 = 4 + 1 = 5 => incorrect
      c_2 = 6 + 2 = 8 => incorrect
      b) sqrt(89) => incorrect code=follow-through
