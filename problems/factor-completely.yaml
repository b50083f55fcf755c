title:
  en: A common factor, then two squares
  ru: Общий множитель и разность квадратов
topic: algebra
task: factor a x^3 - b x
given:
  a: {one_of: [2, 3, 5, 7]}
  r: {from: 2, to: 7}
formulas:
  coefficient: b = a*r^2
tests:
  - name: the common factor first
    steps: |
      3x(x^2 - 49)        => correct common-factor unsolved
      = 3x(x - 7)(x + 7)  => correct solved score=1
  - name: a sign is lost with the common factor
    steps: |
      x(3x^2 + 147)   => incorrect code=sign
      = 3x(x^2 + 49)  => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      3x(x - 7)(x + 7)  => unsupported code=leap solved score=0.1
