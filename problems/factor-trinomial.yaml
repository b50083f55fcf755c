title: {en: Factorising a trinomial, ru: Разложение трёхчлена на множители}
topic: algebra
task: factor x^2 + b x - c
given: # drawn again until the factors have whole numbers
  b: {from: 2, to: 11}
  c: {one_of: [12, 18, 21, 24, 28, 35, 36, 40, 45, 48, 60]}
formulas:
  sum: p - q = b
  product: p*q = c
quantities:
  p: {integer: true, where: p > 0}
  q:
hints:
  - en: Multiply out $(x + u)(x + v)$ and compare. What must $u + v$ and $uv$ be?
    ru: Раскройте скобки в $(x + u)(x + v)$ и сравните. Чему должны равняться $u + v$ и $uv$?
  - en: List the pairs of whole numbers whose product is {{c}}, and find one whose difference is {{b}}.
    ru: Выпишите пары целых чисел с произведением {{c}} и найдите среди них пару с разностью {{b}}.
tests:
  - name: by splitting the middle term
    steps: |
      x^2 + 6x - 2x - 12     => correct progress>0
      = x(x + 6) - 2(x + 6)  => correct unsolved
      = (x + 6)(x - 2)       => correct solved score=1
  - name: first steps
    each: true
    steps: |
      (x - 2)(x + 6)                  => correct solved score=1
      x^2 + 4x - 12 = (x + 6)(x - 2)  => correct solved score=1
      x^2 + 4x - 12                   => correct - progress=0
      x(x + 4) - 12                   => correct unsolved
      (x + 2)(x - 6)                  => incorrect code=factor-signs
      (x + p)(x - q)                  => invalid
