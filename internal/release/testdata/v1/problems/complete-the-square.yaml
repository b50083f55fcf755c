title: {en: Completing the square, ru: Выделение полного квадрата}
topic: algebra
statement:
  en: Complete the square in $x^2 + {{b}}x + {{c}}$. Fill the blanks so that the two sides are equal for every $x$.
  ru: Выделите полный квадрат в трёхчлене $x^2 + {{b}}x + {{c}}$. Заполните пропуски так, чтобы равенство выполнялось при любом $x$.
quantities:
  b:
  c:
given:
  b: {from: 6, to: 14, step: 2}
  c: {one_of: [2, 5, 7, 8]}
fill:
  template: x^2 + b*x + c = (x + ?1)^2 - ?2
  blanks:
    - formula: b/2
      wrong:
        - formula: b
          message:
            en: Squaring the bracket doubles this number in the term with $x$.
            ru: При возведении скобки в квадрат это число удваивается в слагаемом с $x$.
    - formula: (b/2)^2 - c
      form: lowest-terms
      wrong:
        - formula: c - (b/2)^2
          message:
            en: The minus sign is already written before the blank.
            ru: Знак минус уже стоит перед пропуском.
        - formula: (b/2)^2
          message:
            en: That takes away the extra square, but the constant {{c}} is lost.
            ru: Лишний квадрат вы убрали, но потерялся свободный член {{c}}.
  hints:
    - en: Multiply out $(x + p)^2$. Which $p$ gives the right term with $x$?
      ru: Раскройте $(x + p)^2$. При каком $p$ получится нужное слагаемое с $x$?
    - en: The square brings $p^2$ with it, and you need only {{c}}. Take away the excess.
      ru: Вместе с квадратом появляется $p^2$, а нужно только {{c}}. Вычтите лишнее.
tests:
  - name: a right blank stays right
    steps: |
      8; 14      => incorrect code=mistake progress=0.5
      ?1 = 4     => correct solved
  - name: both at once
    each: true
    steps: |
      4; 14      => correct solved
      4; -14     => incorrect code=mistake
      4; 16 - 2  => unsupported code=form
