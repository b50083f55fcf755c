title: {en: A telescoping series, ru: Ряд с сокращающимися слагаемыми}
topic: calculus
task: evaluate sum(c/((k + a)(k + b)), k, 1, inf)
given:
  a: {from: 1, to: 6}
  c: {one_of: [4, 6, 8]}
formulas:
  next: b = a + 2
tests:
  - name: by partial sums
    steps: |
      8/((k + 2)(k + 4)) = 4/(k + 2) - 4/(k + 4)  => correct progress>0
      S_n = 4/3 + 4/4 - 4/(n + 3) - 4/(n + 4)     => correct
      lim_{n->inf} S_n = 7/3                      => correct solved score=1
  - name: only one term survives
    steps: |
      sum(4/(k + 2) - 4/(k + 4), k, 1, inf)  => correct progress>0
      = 4/3                                  => incorrect
  - name: the bare answer
    steps: |
      7/3  => unsupported code=leap solved score=0.1
