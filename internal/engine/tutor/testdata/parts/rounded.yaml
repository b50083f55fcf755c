statement: A square has an area of {{A}}.
quantities: {A: {unit: m^2}, a: {unit: m, where: a > 0}, L: {unit: m}, e: {unit: m}}
given: {A: 50 m^2, L: 7 m}
formulas: {area: A = a^2, over: e = a - L}
parts:
  - {ask: Find its side., find: a}
  - {ask: 'How much longer is it than {{L}}?', answer: e}
  - {task: solve 2x = a, uses: a}
tests:
  - name: a result that is right but rounded counts in full
    steps: |
      a = sqrt(A) = 7.1 m => correct
      b) 0.1 m            => correct
      c) x = 7.1/2        => correct
      x = 3.55            => correct solved score=1
  - name: and so does the unrounded one
    steps: |
      a = sqrt(A) = 7.1 m
      b) 0.071 m          => correct
