title: {en: At most two faulty, ru: Не больше двух бракованных}
topic: statistics
statement:
  en: Each bulb is faulty with probability $p = {{p}}$, whatever the others are. Find the probability $P$ that a box of $n = {{n}}$ has at most two faulty bulbs.
  ru: Каждая лампочка независимо от других оказывается бракованной с вероятностью $p = {{p}}$. Найдите вероятность $P$ того, что в коробке из $n = {{n}}$ лампочек бракованных не больше двух.
quantities:
  n: {about: {en: the number of bulbs, ru: число лампочек}, integer: true}
  p: {en: the probability that a bulb is faulty, ru: вероятность брака}
  P: {en: the probability of at most two faulty bulbs, ru: "вероятность того, что бракованных не больше двух"}
given:
  n: {one_of: [12, 14, 16]}
  p: {one_of: [0.12, 0.15, 0.18]}
random: X ~ B(n, p)
find: P
formulas:
  sum:
    formula: P = binomcdf(n, p, 2)
    about: {en: the binomial distribution, ru: биномиальное распределение}
    hints: [{en: "Add the probabilities of none, of one and of two.", ru: "Сложите вероятности того, что бракованных нет, что она одна и что их две."}]
mistakes:
  - instead_of: sum
    formula: P = binompdf(n, p, 2)
    message: {en: That is exactly two. Fewer will do as well., ru: "Это вероятность ровно двух. Но подходит и меньшее число."}
  - instead_of: sum
    formula: P = binomcdf(n, p, 1)
    message: {en: “At most two” takes in two as well., ru: «Не больше двух» включает и два.}
tests:
  - name: first steps
    each: true
    steps: |
      P = (1-p)^n + n p (1-p)^(n-1) + C(n,2) p^2 (1-p)^(n-2)  => correct sum
      P(X <= 2) = P(X = 0) + P(X = 1) + P(X = 2)              => correct - progress=0
      P = binompdf(n, p, 2)                                   => incorrect code=mistake
