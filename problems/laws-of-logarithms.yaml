title: {en: The laws of logarithms, ru: Свойства логарифмов}
topic: powers
task: evaluate 2 log_b(c) - log_b(d)
given:
  b: {one_of: [2, 3]}
  r: {one_of: [5, 7]}
  n: {one_of: [2, 3]}
formulas:
  first: c = r*b^n
  second: d = b*r^2
tests:
  - name: into one logarithm
    steps: |
      log_3(2025) - log_3(75)  => correct progress>0
      = log_3(27)              => correct
      = 3                      => correct solved score=1
  - name: the coefficient multiplies the argument
    steps: |
      log_3(90) - log_3(75)  => incorrect code=logarithm-of-power
      = log_3(6/5)           => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      3  => unsupported code=leap solved score=0.1
