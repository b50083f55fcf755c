title: {en: An integral that comes back, ru: Возвратный интеграл}
topic: calculus
task: integrate e^(a x) sin(b x)
given:
  a: {from: 2, to: 4}
  b: {one_of: [5, 7]}
tests:
  - name: parts twice
    steps: |
      I = e^(2x) sin(5x)/2 - (5/2) ∫ e^(2x) cos 5x dx   => correct progress>0
      I = e^(2x) sin(5x)/2 - 5e^(2x) cos(5x)/4 - 25I/4  => correct
      29I = e^(2x) (2sin 5x - 5cos 5x)                  => correct unsolved
      I = e^(2x) (2sin 5x - 5cos 5x)/29 + C             => correct solved score=1
  - name: the bare answer
    steps: |
      e^(2x) (2sin 5x - 5cos 5x)/29 + C  => unsupported code=leap solved score=0.1
