title: {en: A normal tail, ru: Хвост нормального распределения}
topic: statistics
statement:
  en: The masses of apples are normal, with mean $\mu = {{mu}}$ and standard deviation $\sigma = {{sigma}}$. Find the probability $p$ that an apple weighs more than $a = {{a}}$.
  ru: Масса яблока распределена нормально со средним $\mu = {{mu}}$ и стандартным отклонением $\sigma = {{sigma}}$. Найдите вероятность $p$ того, что яблоко тяжелее $a = {{a}}$.
quantities:
  mu: {about: {en: the mean mass, ru: средняя масса}, unit: g}
  sigma: {about: {en: the standard deviation, ru: стандартное отклонение}, unit: g}
  a: {about: {en: the mass to exceed, ru: пороговая масса}, unit: g}
  z: {about: {en: the standard score, ru: стандартизованное значение}, unit: 1}
  p: {about: {en: the probability, ru: вероятность}, unit: 1}
given:
  mu: {from: 140, to: 155, step: 5}
  sigma: {one_of: [12, 14, 18]}
  a: {from: 163, to: 175}
random: X ~ N(mu, sigma)
find: p
formulas:
  standard:
    formula: z = (a - mu)/sigma
    about: {en: the standard score, ru: стандартизация}
    hints: [{en: How many deviations above the mean is that mass?, ru: На сколько стандартных отклонений эта масса больше средней?}]
  tail:
    formula: p = 1 - Φ(z)
    about: {en: the normal distribution, ru: нормальное распределение}
    hints: [{en: The table gives the area to the left. You need the rest., ru: "Функция распределения даёт площадь слева, а нужна площадь справа."}]
mistakes:
  - instead_of: tail
    formula: p = Φ(z)
    message: {en: That is the probability of a lighter apple., ru: "Это вероятность того, что яблоко легче."}
  - instead_of: standard
    formula: z = (mu - a)/sigma
    message: {en: A mass above the mean has a positive score., ru: "Если масса больше средней, стандартизованное значение положительно."}
tests:
  - name: first steps
    each: true
    steps: |
      p = P(Z > (a - μ)/σ)              => correct standard tail
      p = normalcdf(a, 1E99, mu, sigma) => correct standard tail
      p = P(X > a)                      => correct - progress=0
      p = P(Z < z)                      => incorrect code=mistake
