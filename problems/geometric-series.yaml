title: {en: An endless geometric series, ru: Бесконечная геометрическая прогрессия}
topic: calculus
task: evaluate sum(a (p/q)^k, k, 1, inf)
given:
  a: {from: 2, to: 9}
  p: {from: 2, to: 4}
  q: {one_of: [5, 7, 11]}
tests:
  - name: first term and ratio
    steps: |
      a = 12/7, r = 4/7                 => correct progress>0
      S = a/(1 - r) = (12/7)/(3/7) = 4  => correct solved score=1
  - name: the index is taken to start at 0
    steps: |
      3/(1 - 4/7)  => incorrect code=sum-first-index
      = 7          => incorrect code=follow-through unsolved
  - name: the bare answer
    steps: |
      4  => unsupported code=leap solved score=0.1
