statement: Which of these are prime?
choice:
  shuffle: false
  options: [{text: 2, right: true}, 9, {text: 13, right: true}, 21, 1]
tests:
  - each: true
    steps: |
      A, C          => correct solved score=1
      CA            => correct
      A and C       => correct
      2; 13         => correct
      A             => incorrect score=0.5 progress=0
      A, B, C       => incorrect score=0.667
      A, B, C, D, E => incorrect score=0
      B             => incorrect score=0
  - name: ticking one after another keeps what the first try earned
    steps: |
      A    => incorrect score=0.5
      B
      C
      A, C => correct solved score=0.5
