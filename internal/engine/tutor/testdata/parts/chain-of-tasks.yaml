statement: Let $f(x) = x^2 - 6x + 5$.
quantities: {x_0: , m: }
formulas: {turn: x_0 = 3, least: m = x_0^2 - 6x_0 + 5}
parts:
  - {task: differentiate x^2 - 6x + 5}
  - {task: solve 2x - 6 = 0, gives: x_0}
  - {task: evaluate x_0^2 - 6x_0 + 5, uses: x_0, gives: m}
  - {ask: Does it reach the axis?, choice: [{text: Twice, right: m < 0}, {text: Once, right: m = 0}, {text: Never, right: m > 0}]}
tests:
  - steps: |
      2x - 6 => correct
      2x = 6 => correct
      x = 3 => correct
      3^2 - 6*3 + 5 => correct
      = 9 - 18 + 5 => correct
      = -4 => correct
      Twice => correct solved score=1
  - steps: |
      b) 2x = -6 => incorrect
      x = -3 => incorrect
      c) (-3)^2 - 6*(-3) + 5 => incorrect code=follow-through
      = 9 + 18 + 5 => incorrect code=follow-through
      = 32 => incorrect code=follow-through
      d) Never => incorrect code=follow-through
