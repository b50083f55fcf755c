title: {en: An improper integral, ru: Несобственный интеграл}
topic: calculus
task: integrate c/(x + a)^3 from 0 to inf
given:
  a: {from: 1, to: 5}
  c: {from: 2, to: 9}
tests:
  - name: as a limit
    steps: |
      = lim_{t->∞} [-2/(x + 2)^2]_0^t   => correct progress>0
      = lim_{t->∞} (1/2 - 2/(t + 2)^2)  => correct
      = 1/2                             => correct solved score=1
  - name: the bare answer
    steps: |
      1/2  => unsupported code=leap solved score=0.1
