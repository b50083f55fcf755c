title: {en: An exponent found by logarithms, ru: Логарифмирование обеих частей}
topic: powers
task: solve a*b^x + c = d to 3 digits
given:
  a: {from: 2, to: 6}
  b: {one_of: [2, 3, 5]}
  c: {from: 4, to: 15}
  n: {one_of: [7, 11, 13, 17, 19]}
formulas:
  total: d = a*n + c
tests:
  - name: by natural logarithms
    steps: |
      5^x = 19          => correct progress>0
      x = ln(19)/ln(5)  => correct
      x = 1.83          => correct solved score=1
  - name: the coefficient joins the base
    steps: |
      15^x = 57          => incorrect code=coefficient-raised
      x = ln(57)/ln(15)  => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = 1.83  => unsupported code=leap solved score=0.1
