title: {en: A confidence interval for a mean, ru: Доверительный интервал для среднего}
topic: statistics
statement:
  en: A sample of $n = {{n}}$ from a normal population has mean $\bar x = {{x̄}}$ and standard deviation $s = {{s}}$. Find the 95% confidence interval for the population's mean.
  ru: У выборки объёма $n = {{n}}$ из нормальной совокупности среднее $\bar x = {{x̄}}$ и исправленное стандартное отклонение $s = {{s}}$. Найдите 95%-й доверительный интервал для генерального среднего.
quantities:
  n: {about: {en: the size of the sample, ru: объём выборки}, integer: true}
  x̄: {about: {en: the mean of the sample, ru: выборочное среднее}, aliases: [xbar]}
  s: {en: the standard deviation of the sample, ru: исправленное стандартное отклонение}
  t: {en: the critical value, ru: критическое значение}
  E: {en: the margin of error, ru: предельная ошибка}
  L: {en: the lower end, ru: нижняя граница}
  U: {en: the upper end, ru: верхняя граница}
given:
  n: {one_of: [6, 7, 8]}
  x̄: {from: 12.1, to: 16.9}
  s: {from: 3.1, to: 4.9}
find: [L, U]
tolerance: 0.3%
formulas:
  critical:
    formula: t = t_{0.025, n - 1}
    about: {en: Student's distribution, ru: распределение Стьюдента}
    hints: [{en: The deviation comes from the sample. How much is left in each tail?, ru: Отклонение найдено по выборке. Какая вероятность остаётся в каждом хвосте?}]
  margin:
    formula: E = t*s/sqrt(n)
    about: {en: the margin of error, ru: предельная ошибка}
    hints: [{en: A mean varies less than one measurement does., ru: "Среднее колеблется меньше, чем отдельное измерение."}]
  lower:
    formula: L = x̄ - E
    about: {en: the lower end, ru: нижняя граница}
    hints: [{en: The interval is centred on the sample's mean., ru: Середина интервала — выборочное среднее.}]
  upper:
    formula: U = x̄ + E
    about: {en: the upper end, ru: верхняя граница}
    hints: [{en: It reaches as far up as down., ru: Интервал симметричен.}]
mistakes:
  - instead_of: critical
    formula: t = z_{0.025}
    message: {en: The normal value needs the population's deviation. Here you have only the sample's., ru: "Нормальный квантиль годится при известном генеральном отклонении, а здесь оно выборочное."}
  - instead_of: margin
    formula: E = t*s
    message: {en: "That is the spread of one measurement, and not of the mean.", ru: "Это разброс одного измерения, а не среднего."}
tests:
  - name: first steps
    each: true
    steps: |
      x̄ ± t s/sqrt(n)        => correct margin lower upper
      t = invT(0.975, n - 1) => correct critical
      t = 1.96               => incorrect code=mistake
