statement: How many edges does a tetrahedron have?
answer: 6
tests:
  - name: one slip is free
    steps: |
      4 => incorrect
      4 => incorrect
      6 => correct score=1
  - name: counting up
    steps: |
      1
      2
      3
      4
      5
      6 => correct solved score=0.0625
  - name: what cannot be read is no try
    steps: |
      4
      4 + => invalid
      y   => invalid
      6   => correct score=1
