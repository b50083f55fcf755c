title: {en: The work to stretch a spring, ru: Работа при растяжении пружины}
topic: calculus
statement:
  en: A spring that is stretched by $x$ pulls with the force $F(x) = {{F}}$, where $k = {{k}}$. Use an integral to find the work that takes its stretch from {{a}} to {{b}}.
  ru: Пружина, растянутая на $x$, тянет с силой $F(x) = {{F}}$, где $k = {{k}}$. С помощью интеграла найдите работу, нужную, чтобы увеличить её удлинение с {{a}} до {{b}}.
quantities:
  x: {about: {en: the stretch, ru: удлинение}, unit: m}
  F: {about: {en: the force, ru: сила}, of: x, is: k x, unit: N}
  k: {about: {en: the stiffness, ru: жёсткость}, unit: N/m}
  a: {about: {en: the first stretch, ru: начальное удлинение}, unit: m}
  b: {about: {en: the last stretch, ru: конечное удлинение}, unit: m}
  W: {about: {en: the work, ru: работа}, unit: J, aliases: A}
given:
  k: {from: 300, to: 900, step: 100}
  a: {one_of: [10 cm, 20 cm]}
  b: {one_of: [30 cm, 50 cm, 70 cm]}
find: W
formulas:
  work:
    formula: W = ∫_a^b F dx
    about: {en: work as an integral, ru: работа как интеграл}
    hints: [{en: The force changes on the way. Add up the work over many short stretches., ru: Сила меняется по дороге. Сложите работы на множестве коротких участков.}]
mistakes:
  - instead_of: work
    formula: W = F(b) (b - a)
    message:
      en: The force is that large only at the very end.
      ru: Такой большой сила становится только в самом конце.
tests:
  - name: in numbers
    steps: |
      W = ∫_{0.1}^{0.5} 400x dx    => correct work progress<1
      = [200x^2]_{0.1}^{0.5}       => correct
      = 50 - 2 = 48 J              => correct solved score=1
  - name: in letters
    steps: |
      W = ∫_a^b k x dx = k(b^2 - a^2)/2   => correct
      W = 400(0.25 - 0.01)/2 = 48 J       => correct solved score=1
  - name: first steps
    each: true
    steps: |
      W = 48 J                                    => unsupported solved score<=0.2
      W = F(b)(b - a)                             => incorrect code=mistake
      W = ∫_10^50 400x dx = [200x^2]_10^50 = 480000 J  => incorrect
      W = k b^2/2 - k a^2/2                       => correct progress>0.5
