title: {en: Cancelling an algebraic fraction, ru: Сокращение алгебраической дроби}
topic: algebra
statement:
  en: Simplify $\dfrac{x^2 - {{c}}}{x^2 + {{a}}x}$ to one fraction in lowest terms.
  ru: Сократите дробь $\dfrac{x^2 - {{c}}}{x^2 + {{a}}x}$.
quantities:
  numbers: {components: [a, c]}
given:
  numbers: {one_of: [[3, 9], [4, 16], [5, 25], [6, 36], [7, 49], [8, 64], [9, 81]]}
answer:
  formula: (x - a)/x
  form: lowest-terms
  from: (x^2 - c)/(x^2 + a*x)
  wrong:
    - formula: -a/x
      message:
        en: Only factors cancel, and $x^2$ is a term of each sum. Factorise first.
        ru: Сокращать можно только множители, а $x^2$ здесь — слагаемое. Сначала разложите на множители.
    - formula: (x + a)/x
      message:
        en: Look again at which bracket the top and the bottom share.
        ru: Посмотрите ещё раз, какая скобка есть и в числителе, и в знаменателе.
  hints:
    - en: Factorise the top and the bottom separately.
      ru: Разложите на множители числитель и знаменатель по отдельности.
    - en: The top is a difference of squares, and the bottom has the common factor $x$.
      ru: В числителе разность квадратов, а в знаменателе можно вынести $x$ за скобки.
tests:
  - name: first answers
    each: true
    steps: |
      \frac{x - 4}{x}              => correct solved
      (x^2 - 16)/(x^2 + 4x)        => unsupported code=copy
      (x - 4)(x + 4)/(x(x + 4))    => unsupported code=form
      -16/(4x)                     => incorrect code=mistake
