title: Trinomials
task: factor x^2 + 5x + 6
variants:
  - factor x^2 + 9x + 14
  - factor x^2 + 7x + 6
score: {bare_answer: 20%, revealed: 10%}
tests:
  - seed: 1
    steps: |
      x^2 + 2x + 7x + 14 => correct
      (x + 2)(x + 7)     => correct solved
