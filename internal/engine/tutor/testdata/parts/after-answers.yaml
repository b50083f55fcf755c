statement: A rectangle is $x$ wide and $x + 3$ long.
quantities: {x: its width, S: its area, C: its cost}
formulas: {root: 4x + 6 = 26, area: S = x(x + 3), cost: C = 3S + 7}
parts:
  - {ask: Its perimeter is 26., task: solve 4x + 6 = 26, gives: x}
  - {ask: What is its area?, answer: S}
  - {ask: Turf costs 3 a square and 7 to deliver. Find the cost., find: C}
tests:
  - name: the working need not find the earlier results again
    steps: |
      4x = 20     => correct
      x = 5       => correct
      40          => correct score=0.667
      c) C = 3*40 + 7 => correct cost
      C = 127     => correct solved score=1
  - name: a slip in the task goes through an answer into working
    steps: |
      4x = 32      => incorrect
      x = 8        => incorrect code=follow-through
      b) 88        => incorrect code=follow-through
      c) C = 3*88 + 7 = 271 => incorrect code=follow-through
  - name: guesses do not sort themselves into the parts that they fit
    steps: |
      b) 38 => incorrect
      39    => incorrect
      41    => incorrect
      40    => correct score=0.083
  - name: a wrong zero leaves nothing to follow
    steps: |
      x = 0 => incorrect
      b) 0  => incorrect code=false score=0
