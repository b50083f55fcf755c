title: {en: Sharing in a ratio, ru: Деление в данном отношении}
topic: numbers
statement:
  en: Two friends share $N = {{N}}$ stamps in the ratio $a:b$, where $a = {{a}}$ and $b = {{b}}$. How many stamps $y$ does the second get?
  ru: Два друга делят $N = {{N}}$ марок в отношении $a:b$, где $a = {{a}}$ и $b = {{b}}$. Сколько марок $y$ получит второй?
quantities:
  N: {en: all the stamps, ru: всего марок}
  a: {en: the first friend's parts, ru: число частей у первого}
  b: {en: the second friend's parts, ru: число частей у второго}
  n: {en: all the parts, ru: всего частей}
  x: {about: {en: the stamps in one part, ru: марок в одной части}, integer: true}
  y: {en: the second friend's stamps, ru: марок у второго}
given:
  N: {from: 96, to: 360, step: 12}
  a: {one_of: [2, 3, 4]}
  b: {one_of: [5, 7]}
find: y
formulas:
  parts:
    formula: n = a + b
    about: {en: the number of parts in a ratio, ru: число частей в отношении}
    hints: [{en: "Into how many equal parts is the whole cut?", ru: "На сколько равных частей делят всё количество?"}]
  one:
    formula: x = N/n
    about: {en: the size of one part, ru: величина одной части}
    hints: [{en: All the parts together make the whole., ru: Все части вместе составляют целое.}]
  share:
    formula: y = b*x
    about: {en: a share from its parts, ru: доля по числу частей}
    hints: [{en: "How many parts does the second friend get?", ru: "Сколько частей достанется второму?"}]
mistakes:
  - instead_of: one
    formula: x = N/b
    message: {en: The whole is made of both friends' parts., ru: Целое состоит из частей обоих друзей.}
tests:
  - name: step by step
    steps: |
      3 + 7 = 10       => correct parts
      x = 120/10 = 12  => correct one
      y = 7*12 = 84    => correct share solved
  - name: first steps, right and wrong
    each: true
    steps: |
      y = N b/(a + b)  => correct parts one share
      x = N/b          => incorrect code=mistake
