title: {en: An equation with an absolute value, ru: Уравнение с модулем}
topic: algebra
statement:
  en: Find all the solutions of $|2x - {{a}}| = {{b}}$.
  ru: Найдите все решения уравнения $|2x - {{a}}| = {{b}}$.
quantities:
  a:
  b:
given:
  a: {from: 3, to: 9, step: 2}
  b: {from: 11, to: 19, step: 2}
answer:
  formula: x = (a + b)/2 or x = (a - b)/2
  form: lowest-terms
  from: '|2x - a| = b'
  wrong:
    - formula: x = (a + b)/2 or x = -(a + b)/2
      message:
        en: It is $2x - {{a}}$ that may have either sign, and not $x$ itself.
        ru: Любой знак может иметь выражение $2x - {{a}}$, а не сам $x$.
    - formula: x = a + b or x = a - b
      message:
        en: Those are the values of $2x$. One step is left.
        ru: Это значения $2x$. Остался один шаг.
  hints:
    - en: Which two numbers have the absolute value {{b}}?
      ru: У каких двух чисел модуль равен {{b}}?
    - en: Solve $2x - {{a}} = {{b}}$, and then $2x - {{a}} = -{{b}}$.
      ru: Решите уравнение $2x - {{a}} = {{b}}$, а затем $2x - {{a}} = -{{b}}$.
tests:
  - name: one root, then both
    steps: |
      |2x - 5| = 19        => unsupported code=copy
      x = 12               => unsupported code=incomplete
      x = ±12              => incorrect code=mistake
      x_1 = -7, x_2 = 12   => correct solved
