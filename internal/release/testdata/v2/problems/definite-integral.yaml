title: {en: A definite integral, ru: Определённый интеграл}
topic: calculus
task: integrate 3x^2 - c x from a to b
given:
  a: {from: 1, to: 2}
  b: {from: 3, to: 6}
  c: {one_of: [2, 4, 6, 8]}
tests:
  - name: the antiderivative between the limits
    steps: |
      = [x^3 - 3x^2]_2^3          => correct progress>0
      = (27 - 27) - (8 - 12) = 4  => correct solved score=1
  - name: the limits are the wrong way round
    steps: |
      = [x^3 - 3x^2]_2^3      => correct
      = (8 - 12) - (27 - 27)  => incorrect code=limits-swapped
