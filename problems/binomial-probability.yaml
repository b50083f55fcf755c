title: {en: Hits and misses, ru: Попадания и промахи}
topic: statistics
statement:
  en: >-
    An archer hits the target with probability $p = {{p}}$, whatever happened before.
    Find the probability $P$ of exactly $k = {{k}}$ hits in $n = {{n}}$ shots.
  ru: >-
    Лучник попадает в мишень с вероятностью $p = {{p}}$ независимо от прошлых выстрелов.
    Найдите вероятность $P$ того, что из $n = {{n}}$ выстрелов удачными будут ровно $k = {{k}}$.
quantities:
  n: {about: {en: the number of shots, ru: число выстрелов}, integer: true}
  k: {about: {en: the number of hits, ru: число попаданий}, integer: true}
  p: {en: the probability of a hit, ru: вероятность попадания}
  q: {en: the probability of a miss, ru: вероятность промаха}
  C: {en: the number of ways to choose the hits, ru: число способов выбрать удачные выстрелы}
  P: {en: the probability of exactly k hits, ru: вероятность ровно k попаданий}
given:
  n: {one_of: [5, 6]}
  k: {one_of: [2, 3]}
  p: {one_of: [0.4, 0.6, 0.7, 0.8]}
find: P
formulas:
  miss:
    formula: q = 1 - p
    about: {en: the opposite event, ru: вероятность противоположного события}
    hints:
      - en: Every shot is either a hit or a miss.
        ru: Каждый выстрел — либо попадание, либо промах.
  ways:
    formula: C = n!/(k!*(n - k)!)
    about: {en: the number of combinations, ru: число сочетаний}
    hints:
      - en: Choose which of the shots hit. Does the order in which you choose them matter?
        ru: Выберите, какие выстрелы будут удачными. Важен ли порядок выбора?
  bernoulli:
    formula: P = C*p^k*q^(n - k)
    about: {en: the binomial formula, ru: формула Бернулли}
    hints:
      - en: Find the probability of one particular run of hits and misses. How many such runs are there?
        ru: Найдите вероятность одной конкретной серии попаданий и промахов. Сколько всего таких серий?
mistakes:
  - instead_of: bernoulli
    formula: P = p^k*q^(n - k)
    message:
      en: That is one particular order of hits and misses. They can come in other orders too.
      ru: Это вероятность одной конкретной серии. Но попадания могут идти и в другом порядке.
  - instead_of: bernoulli
    formula: P = C*p^k
    message:
      en: The other shots must all miss, and that has a probability too.
      ru: Остальные выстрелы должны быть промахами, и их вероятность тоже нужно учесть.
tests:
  - name: in numbers
    steps: |
      q = 1 - 0.4 = 0.6           => correct miss
      C = 6!/(2!*4!) = 15         => correct ways
      P = 15*0.4^2*0.6^4 ≈ 0.311  => correct bernoulli progress=1 solved
  - name: first steps
    each: true
    steps: |
      C = 6*5/2                               => correct ways
      P = binomial(n, k) p^k (1 - p)^(n - k)  => correct progress=1
      p + q = 1                               => correct miss
      P = 0.31                                => unsupported solved
      P = 0.4^2*0.6^4                         => incorrect code=mistake
