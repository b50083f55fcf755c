title: {en: A line and a circle, ru: Прямая и окружность}
topic: equations
task: solve y = x + a; x^2 + y^2 = b
given:
  r: {from: 2, to: 6}
  a: {from: 2, to: 5}
formulas:
  radius: b = r^2 + (r + a)^2
tests:
  - name: by substitution
    steps: |
      x^2 + (x + 2)^2 = 34  => correct progress>0
      x^2 + 2x - 15 = 0     => correct
      x = 3 or x = -5       => correct unsolved
      (3; 5), (-5; -3)      => correct solved score=1
  - name: the square has no middle term
    steps: |
      x^2 + (x + 2)^2 = 34  => correct
      x^2 + x^2 + 4 = 34    => incorrect code=power-of-sum
      x^2 = 15              => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      (3; 5), (-5; -3)  => unsupported code=leap solved score=0.1
