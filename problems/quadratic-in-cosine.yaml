title:
  en: A quadratic in the cosine
  ru: Уравнение, квадратное относительно косинуса
topic: trigonometry
task: solve 2 sin^2 x + b cos x = c
given:
  n: {one_of: [-5, -4, -3, -2, 2, 3, 4, 5]}
formulas:
  middle: b = 2*n + 1
  constant: c = n + 2
quantities:
  c: {where: c != 0}
tests:
  - name: by the Pythagorean identity
    steps: |
      2(1 - cos^2 x) - 7cos x = -2  => correct progress>0
      t = cos x                     => correct
      2t^2 + 7t - 4 = 0             => correct
      t = 1/2 or t = -4             => correct
      cos x = 1/2                   => correct
      x = ±pi/3 + 2pi k             => correct solved score=1
  - name: the bracket is partly multiplied
    steps: |
      2(1 - cos^2 x) - 7cos x = -2  => correct
      2 - cos^2 x - 7cos x = -2     => incorrect code=distribute-one-term
      cos^2 x + 7cos x - 4 = 0      => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = ±pi/3 + 2pi k  => unsupported code=leap solved score=0.1
