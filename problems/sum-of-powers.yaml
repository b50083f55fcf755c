title: {en: A sum by the formulas for powers, ru: Сумма по формулам для степеней}
topic: calculus
task: evaluate sum(k (k + a), k, 1, m)
given:
  a: {from: 2, to: 9}
  m: {one_of: [20, 24, 30, 40]}
tests:
  - name: by the formulas
    steps: |
      sum(k^2, k, 1, 20) + 3 sum(k, k, 1, 20)  => correct progress>0
      = 20*21*41/6 + 3*20*21/2                 => correct
      = 2870 + 630 = 3500                      => correct solved score=1
  - name: each factor is summed
    steps: |
      sum(k, k, 1, 20) * sum(k + 3, k, 1, 20)  => incorrect code=sum-of-products
  - name: the bare answer
    steps: |
      3500  => unsupported code=leap solved score=0.1
