title: {en: An equation with a square root, ru: Иррациональное уравнение}
topic: algebra
statement:
  en: Solve $\sqrt{x + {{a}}} = x - {{b}}$. Check every root that you find.
  ru: Решите уравнение $\sqrt{x + {{a}}} = x - {{b}}$. Проверьте каждый найденный корень.
quantities:
  a: {en: the number under the root, ru: число под корнем}
  b: {en: the number on the right, ru: число в правой части}
  x: {about: {en: the unknown, ru: неизвестное}, where: x >= b, integer: true}
given: # drawn again until x is whole
  a: {from: 2, to: 18}
  b: {from: 2, to: 7}
find: x
stated: sqrt(x + a) = x - b
formulas:
  square:
    formula: x + a = (x - b)^2
    about: {en: squaring both sides, ru: возведение обеих частей в квадрат}
    hints:
      - en: Which operation undoes a square root? It may bring in a false root.
        ru: Какое действие избавит от корня? После него может появиться посторонний корень.
mistakes:
  - instead_of: square
    formula: x + a = x^2 - b^2
    message:
      en: The square of a difference is not the difference of the squares. Multiply the brackets out.
      ru: Квадрат разности не равен разности квадратов. Раскройте скобки.
  - instead_of: square
    formula: x + a = x^2 + b^2
    message:
      en: The square of a difference has a middle term too.
      ru: В квадрате разности есть ещё удвоенное произведение.
tests:
  - name: square and check
    steps: |
      x + 5 = (x - 7)^2   => correct square progress=1
      x^2 - 15x + 44 = 0  => correct
      x = 11 or x = 4     => correct
      x = 4               => incorrect
      x = 11              => correct solved
  - name: first steps
    each: true
    steps: |
      sqrt(x + 5) = x - 7  => correct - progress=0
      x = 11               => unsupported solved
      x + 5 = x^2 - 49     => incorrect code=mistake
