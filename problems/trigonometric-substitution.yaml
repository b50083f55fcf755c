title: {en: A trigonometric substitution, ru: Тригонометрическая подстановка}
topic: calculus
task: integrate sqrt(a - x^2)
given:
  a: {one_of: [4, 9, 16, 25, 36, 49, 64, 81]}
tests:
  - name: by the sine
    steps: |
      x = 3sin t, dx = 3cos t dt                   => correct
      = 9∫ cos^2 t dt                              => correct
      = 9t/2 + 9sin(2t)/4 + C                      => correct unsolved
      = (9/2) arcsin(x/3) + x sqrt(9 - x^2)/2 + C  => correct solved score=1
  - name: dx is taken for dt
    steps: |
      x = 3sin t     => correct
      = ∫ 3cos t dt  => incorrect code=lost-du
