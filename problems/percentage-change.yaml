title: {en: A rise in per cent, ru: Рост в процентах}
topic: numbers
statement:
  en: A club had $a = {{a}}$ members last year, and has $b = {{b}}$ now. By how many per cent, $p$, has it grown?
  ru: В прошлом году в клубе было $a = {{a}}$ участников, а теперь их $b = {{b}}$. На сколько процентов $p$ вырос клуб?
quantities:
  a: {en: the old number, ru: прежнее число}
  b: {en: the new number, ru: новое число}
  d: {en: the increase, ru: прирост}
  p: {about: {en: the percentage, ru: доля в процентах}, unit: '%'}
given:
  a: {one_of: [400, 250, 320]}
  b: {from: 410, to: 490, step: 10}
find: p
formulas:
  increase:
    formula: d = b - a
    about: {en: the change in an amount, ru: изменение величины}
    hints: [{en: "How many members have been added?", ru: "На сколько участников стало больше?"}]
  share:
    formula: d = a*p
    about: {en: a percentage of an amount, ru: проценты от числа}
    hints: [{en: A change is compared with what there was before it., ru: "Изменение сравнивают с тем, что было до него."}]
mistakes:
  - instead_of: share
    formula: d = b*p
    message: {en: "The old number is the 100%, and not the new one.", ru: "За 100% принимают прежнее число, а не новое."}
tests:
  - name: step by step
    steps: |
      480 - 400 = 80       => correct increase
      p = 80/400*100 = 20  => correct share solved
  - name: first steps, right and wrong
    each: true
    steps: |
      p = (b - a)/a*100% => correct increase share
      p = 80/480*100     => incorrect code=mistake
      p = 80/400 = 20%   => correct
      p = 80/400*100% = 20%  => correct
      p = 80/400*100 = 20%   => correct
      p = (b - a)/a*100      => correct
