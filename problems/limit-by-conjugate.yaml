title: {en: A limit with a root, ru: Предел дроби с корнем}
topic: calculus
task: evaluate lim_{x->p} (sqrt(x + a) - r)/(x - p)
given:
  r: {from: 3, to: 7}
  p: {from: 2, to: 7}
formulas:
  shift: a = r^2 - p
tests:
  - name: by the conjugate
    steps: |
      lim_{x->7} (x + 9 - 16)/((x - 7)(sqrt(x + 9) + 4))  => correct progress>0
      = lim_{x->7} 1/(sqrt(x + 9) + 4)                    => correct
      = 1/8                                               => correct solved score=1
  - name: only the numerator is multiplied
    steps: |
      lim_{x->7} (x + 9 - 16)/(x - 7)  => incorrect code=conjugate-one-side
      = 1                              => incorrect code=follow-through unsolved
  - name: the bare answer
    steps: |
      1/8  => unsupported code=leap solved score=0.1
