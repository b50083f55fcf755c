fill: {template: (x + 3)^2 = x^2 + ?1 x + ?2, blanks: [6, 9]}
tests:
  - name: each blank has its own tries
    steps: |
      6; 3 => incorrect score=0.5
      6; 6
      ?2 = 9 => correct solved score=0.75
