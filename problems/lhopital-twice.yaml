title: {en: "L'Hôpital's rule, twice", ru: "Правило Лопиталя дважды"}
topic: calculus
task: evaluate lim_{x->0} (e^(a x) - 1 - a x)/(b x^2)
given:
  a: {from: 2, to: 6}
  b: {one_of: [5, 7, 11]}
tests:
  - name: twice
    steps: |
      lim_{x->0} (3e^(3x) - 3)/(22x)  => correct progress>0
      = lim_{x->0} 9e^(3x)/22         => correct
      = 9/22                          => correct solved score=1
  - name: by the series
    steps: |
      lim_{x->0} (1 + 3x + 9x^2/2 + o(x^2) - 1 - 3x)/(11x^2)  => correct progress>0
      = 9/22                                                  => correct solved score=1
  - name: the inner derivative is lost
    steps: |
      lim_{x->0} (3e^(3x) - 3)/(22x)  => correct
      = lim_{x->0} 3e^(3x)/22         => incorrect code=lhopital-inner-derivative
      = 3/22                          => incorrect code=follow-through unsolved
  - name: the bare answer
    steps: |
      9/22  => unsupported code=leap solved score=0.1
