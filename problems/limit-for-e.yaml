title: {en: A limit of the form 1^∞, ru: Второй замечательный предел}
topic: calculus
task: evaluate lim_{x->inf} ((x + a)/(x - b))^(c x)
given:
  a: {from: 1, to: 5}
  b: {from: 1, to: 3}
  c: {from: 2, to: 4}
tests:
  - name: by the limit for e
    steps: |
      lim_{x->inf} (1 + 7/(x - 2))^(3x)  => correct
      = e^(lim_{x->inf} 21x/(x - 2))     => correct progress>0
      = e^21                             => correct solved score=1
  - name: the base is taken for 1
    steps: |
      = 1  => incorrect code=one-to-infinity
  - name: the bare answer
    steps: |
      e^21  => unsupported code=leap solved score=0.1
