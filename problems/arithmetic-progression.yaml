title: {en: An arithmetic progression, ru: Арифметическая прогрессия}
topic: algebra
statement:
  en: An arithmetic progression has $a_3 = {{a_3}}$ and $a_8 = {{a_8}}$.
  ru: В арифметической прогрессии $a_3 = {{a_3}}$ и $a_8 = {{a_8}}$.
quantities:
  a_1: {en: the first term, ru: первый член}
  a_3: {en: the third term, ru: третий член}
  a_8: {en: the eighth term, ru: восьмой член}
  d: {about: {en: the common difference, ru: разность прогрессии}, integer: true}
  n: {en: the number of terms to add, ru: число слагаемых}
  a_n: {en: the last term to add, ru: последнее слагаемое}
  S_n: {about: {en: the sum of the first n terms, ru: сумма первых n членов}, aliases: S}
given: # drawn again until d is whole
  a_3: {from: 11, to: 25}
  a_8: {from: 36, to: 55}
  n: {one_of: [12, 16, 20, 30]}
parts:
  - find: [a_1, d]
    ask: {en: Find the first term and the common difference., ru: Найдите первый член и разность прогрессии.}
  - find: S_n
    ask:
      en: Find the sum $S_n$ of the first $n = {{n}}$ terms.
      ru: Найдите сумму $S_n$ первых $n = {{n}}$ членов.
formulas:
  third:
    formula: a_3 = a_1 + 2*d
    about: {en: the third term, ru: формула третьего члена}
    hints: &steps
      - en: How many equal steps lead from the first term to this one?
        ru: Сколько одинаковых шагов ведёт от первого члена к этому?
  eighth:
    formula: a_8 = a_1 + 7*d
    about: {en: the eighth term, ru: формула восьмого члена}
    hints: *steps
  last:
    formula: a_n = a_1 + (n - 1)*d
    about: {en: the general term, ru: формула общего члена}
    hints: *steps
  sum:
    formula: S_n = (a_1 + a_n)*n/2
    about: {en: the sum of a progression, ru: сумма членов прогрессии}
    hints:
      - en: Pair the first term with the last, the second with the last but one, and so on.
        ru: Сложите первый член с последним, второй — с предпоследним и так далее.
mistakes:
  - instead_of: last
    formula: a_n = a_1 + n*d
    message:
      en: That is one step too many. The first term needs no step at all.
      ru: Получился один лишний шаг. Ведь до первого члена шагать не нужно.
  - instead_of: sum
    formula: S_n = (a_1 + a_n)*n
    message:
      en: That counts every term twice. How many pairs are there?
      ru: Так каждый член учтён дважды. Сколько всего пар?
tests:
  - name: as a system
    steps: |
      a_1 + 2d = 12, a_1 + 7d = 47  => correct third eighth progress=0.5
      5d = 35                       => correct
      d = 7, a_1 = 12 - 14 = -2     => correct unsolved
      a_n = -2 + 15*7 = 103         => correct last
      S_n = (-2 + 103)*16/2 = 808   => correct sum progress=1 solved
  - name: first steps
    each: true
    steps: |
      a_8 = a_3 + 5d               => correct third eighth
      S_n = (2a_1 + (n - 1)d) n/2  => correct last sum
      S_n = 808                    => unsupported unsolved
      a_n = a_1 + n d              => incorrect code=mistake
