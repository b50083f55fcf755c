title: {en: Dividing algebraic fractions, ru: Деление алгебраических дробей}
topic: algebra
task: 'simplify ((x^2 - c)/(b x^2)) : ((x + a)/(d x))'
given:
  a: {from: 2, to: 9}
  b: {from: 2, to: 5}
  n: {from: 2, to: 4}
formulas:
  square: c = a^2
  multiple: d = n*b
tests:
  - name: turn over, factorise and cancel
    steps: |
      (x^2 - 16)/(5x^2) * (10x)/(x + 4)   => correct progress>0
      = 10x(x - 4)(x + 4)/(5x^2 (x + 4))  => correct
      = 2(x - 4)/x                        => correct solved score=1
  - name: a sign in the difference of squares
    steps: |
      (x + 4)^2/(5x^2) * (10x)/(x + 4)  => incorrect code=sign
      = 2(x + 4)/x                      => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      2(x - 4)/x  => unsupported code=leap solved score=0.1
