title: {en: A Taylor polynomial of the logarithm, ru: Многочлен Тейлора для логарифма}
topic: calculus
task: evaluate taylor(ln(x), x, a, 3)
given:
  a: {from: 2, to: 6}
tests:
  - name: by derivatives
    steps: |
      f'(x) = 1/x, f''(x) = -1/x^2, f'''(x) = 2/x^3            => correct progress>0
      f(3) = ln 3, f'(3) = 1/3, f''(3) = -1/9, f'''(3) = 2/27  => correct
      ln 3 + (x - 3)/3 - (x - 3)^2/18 + (x - 3)^3/81           => correct solved score=1
  - name: the factorials are lost
    steps: |
      ln 3 + (x - 3)/3 - (x - 3)^2/9 + 2(x - 3)^3/27  => incorrect code=lost-factorial
  - name: the bare answer
    steps: |
      ln 3 + (x - 3)/3 - (x - 3)^2/18 + (x - 3)^3/81  => unsupported code=leap solved score=0.1
