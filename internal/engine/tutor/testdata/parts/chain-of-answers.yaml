statement: A bag has {{r}} red and {{b}} blue balls.
given: {r: 3, b: 5}
formulas: {one: p = r/(r + b), two: q = p^2, not: n = 1 - q}
parts:
  - {ask: P(red), answer: p}
  - {ask: P(two reds), answer: q}
  - {ask: P(not both), answer: n}
tests:
  - steps: |
      3/8 => correct
      b) 9/64 => correct
      c) 55/64 => correct solved score=1
  - steps: |
      a) 3/5 => incorrect
      b) 9/25 => incorrect code=follow-through
      c) 16/25 => incorrect code=follow-through score=0.333
  - steps: |
      a) 3/8 => correct
      b) 6/8 => incorrect code=false
      c) 0.25 => incorrect code=follow-through score=0.5
  - steps: |
      3/8 => correct
      9/64 => incorrect
      b) 9/64 => correct score=0.667
  - name: skipping the middle
    steps: |
      a) 3/5 => incorrect
      c) 16/25 => incorrect code=follow-through
