title: {en: Factorising a trinomial, ru: Разложение трёхчлена на множители}
topic: algebra
statement:
  en: Factorise $x^2 + {{b}}x - {{c}}$.
  ru: Разложите на множители $x^2 + {{b}}x - {{c}}$.
quantities:
  b:
  c:
  p: {integer: true, where: p > 0}
  q:
given: # drawn again until the factors have whole numbers
  b: {from: 2, to: 11}
  c: {one_of: [12, 18, 21, 24, 28, 35, 36, 40, 45, 48, 60]}
formulas:
  sum: p - q = b
  product: p*q = c
answer:
  formula: (x + p)(x - q)
  form: factored
  from: x^2 + b*x - c
  wrong:
    - formula: (x - p)(x + q)
      message:
        en: The numbers are right, but multiply out and look at the sign of the middle term.
        ru: Числа верные, но раскройте скобки и посмотрите на знак среднего слагаемого.
    - formula: (x + p)(x + q)
      message:
        en: The constant term is negative, so the two numbers have different signs.
        ru: Свободный член отрицателен, значит, у двух чисел разные знаки.
  hints:
    - en: Multiply out $(x + u)(x + v)$ and compare. What must $u + v$ and $uv$ be?
      ru: Раскройте скобки в $(x + u)(x + v)$ и сравните. Чему должны равняться $u + v$ и $uv$?
    - en: List the pairs of whole numbers whose product is {{c}}, and find one whose difference is {{b}}.
      ru: Выпишите пары целых чисел с произведением {{c}} и найдите среди них пару с разностью {{b}}.
tests:
  - name: first answers
    each: true
    steps: |
      (x - 2)(x + 6)    => correct solved
      x^2 + 4x - 12     => unsupported code=copy
      x(x + 4) - 12     => unsupported code=form
      (x + 2)(x - 6)    => incorrect code=mistake
      (x + p)(x - q)    => invalid
