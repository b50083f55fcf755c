title: {en: A limit at infinity, ru: Предел на бесконечности}
topic: calculus
task: evaluate lim_{x->inf} (a x^2 - b x + 1)/(c x^2 + d)
given:
  a: {from: 5, to: 9}
  b: {from: 2, to: 9}
  c: {from: 2, to: 4}
  d: {from: 5, to: 12}
tests:
  - name: divided by the highest power
    steps: |
      lim_{x->inf} (6 - 2/x + 1/x^2)/(3 + 7/x^2)  => correct progress>0
      = 6/3 = 2                                   => correct solved score=1
  - name: the constant terms are compared
    steps: |
      1/7  => incorrect code=lowest-power
  - name: the bare answer
    steps: |
      2  => unsupported code=leap solved score=0.1
