title: {en: Two pipes, ru: Две трубы}
topic: equations
statement:
  en: >-
    One pipe fills a pool in $a$ hours and another in $b$ hours. In how many hours $t$
    do they fill it together? Give the answer in terms of $a$ and $b$.
  ru: >-
    Первая труба наполняет бассейн за $a$ часов, а вторая — за $b$ часов. За сколько часов $t$
    они наполнят его вместе? Выразите ответ через $a$ и $b$.
quantities:
  a: {en: the first pipe's time, ru: время работы первой трубы}
  b: {en: the second pipe's time, ru: время работы второй трубы}
  r_1: {en: the first pipe's rate in pools an hour, ru: производительность первой трубы (бассейнов в час)}
  r_2: {en: the second pipe's rate, ru: производительность второй трубы}
  r: {en: the joint rate, ru: общая производительность}
  t: {en: the time together, ru: время совместной работы}
given: {a: any, b: any}
find: t
formulas:
  first:
    formula: r_1 = 1/a
    about: {en: the first pipe's rate, ru: производительность первой трубы}
    hints: &hour
      - en: What part of the pool does this pipe fill in one hour?
        ru: Какую часть бассейна эта труба наполняет за час?
  second:
    formula: r_2 = 1/b
    about: {en: the second pipe's rate, ru: производительность второй трубы}
    hints: *hour
  together:
    formula: r = r_1 + r_2
    about: {en: the joint rate, ru: общая производительность}
    hints:
      - en: How much water comes in an hour when both pipes are open?
        ru: Сколько воды поступает за час, когда открыты обе трубы?
  time:
    formula: t = 1/r
    about: {en: time from the rate, ru: время через производительность}
    hints:
      - en: The whole job is one pool, and you know how much of it is done in an hour.
        ru: Вся работа — это один бассейн, и вы знаете, какая её часть выполняется за час.
mistakes:
  - instead_of: time
    formula: t = a + b
    message:
      en: Two pipes must be quicker than one. It is their rates that add up.
      ru: Две трубы справятся быстрее одной. Складываются производительности, а не время.
  - instead_of: time
    formula: t = r
    message:
      en: That is the part filled in one hour. How many hours does the whole pool take?
      ru: Это часть бассейна, которая наполняется за час. А сколько часов нужно на весь бассейн?
tests:
  - name: by the rates
    steps: |
      r_1 = 1/a, r_2 = 1/b          => correct first second progress=0.5
      r = 1/a + 1/b = (a + b)/(ab)  => correct progress=0.75
      t = 1/r                       => correct time progress=1 unsolved
      t = ab/(a + b)                => correct solved
  - name: first steps
    each: true
    steps: |
      1/t = 1/a + 1/b    => correct progress=1 unsolved
      (r_1 + r_2) t = 1  => correct together time
      t = a + b          => incorrect code=mistake
      t = (a + b)/2      => incorrect
