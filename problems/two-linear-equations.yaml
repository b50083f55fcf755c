title: {en: Two linear equations, ru: Система двух линейных уравнений}
topic: equations
task: solve a x + b y = f; c x - d y = g
given:
  a: {from: 2, to: 5}
  b: {from: 2, to: 5}
  c: {from: 2, to: 7}
  d: {from: 2, to: 7}
  r: {from: -7, to: 7}
  s: {from: -7, to: 7}
formulas:
  first: f = a*r + b*s
  second: g = c*r - d*s
tests:
  - name: by elimination
    steps: |
      35x + 14y = -189; 6x - 14y = 66  => correct
      41x = -123                       => correct progress>0
      x = -3                           => correct
      -15 + 2y = -27                   => correct
      y = -6                           => correct solved score=1
  - name: a right side is not multiplied
    steps: |
      35x + 14y = -27; 6x - 14y = 66  => incorrect code=right-side-not-scaled
      41x = 39                        => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = -3, y = -6  => unsupported code=leap solved score=0.1
