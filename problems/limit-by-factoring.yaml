title: {en: A limit by factoring, ru: Предел дроби с трёхчленами}
topic: calculus
task: evaluate lim_{x->r} (x^2 + a x + b)/(x^2 - c)
given:
  r: {from: 2, to: 6}
  s: {from: 7, to: 11}
formulas:
  middle: a = s - r
  constant: b = -r*s
  square: c = r^2
tests:
  - name: factor and cancel
    steps: |
      lim_{x->3} (x - 3)(x + 11)/((x - 3)(x + 3))  => correct progress>0
      = lim_{x->3} (x + 11)/(x + 3)                => correct
      = 14/6 = 7/3                                 => correct solved score=1
  - name: by L'Hôpital's rule
    steps: |
      = [0/0] = lim_{x->3} (2x + 8)/(2x)  => correct progress>0
      = 7/3                               => correct solved score=1
  - name: 0/0 is taken for 0
    steps: |
      = 0/0 = 0  => incorrect code=indeterminate-quotient
  - name: the bare answer
    steps: |
      7/3  => unsupported code=leap solved score=0.1
