title: {en: The deviation of a sample, ru: Выборочное стандартное отклонение}
topic: statistics
statement:
  en: A sample of seedlings have these heights, in millimetres, {{x}}. Find their mean $\bar x$ and the sample's standard deviation $s$.
  ru: "Высоты сеянцев в выборке, в миллиметрах: {{x}}. Найдите среднее $\\bar x$ и исправленное стандартное отклонение $s$."
quantities:
  x: {en: the heights, ru: высоты}
  x̄: {about: {en: the mean, ru: среднее}, aliases: [xbar]}
  s: {en: the standard deviation of the sample, ru: исправленное стандартное отклонение}
given:
  x: {count: 6, from: 21, to: 58}
parts:
  - {find: x̄}
  - {find: s, marks: 2}
formulas:
  mean:
    formula: x̄ = Σx/n
    about: {en: the mean, ru: среднее арифметическое}
    hints: [{en: Share the total equally among the seedlings., ru: Разделите сумму высот поровну между сеянцами.}]
  deviation:
    formula: s = sqrt(Σ(x - x̄)^2/(n - 1))
    about: {en: the deviation of a sample, ru: исправленное стандартное отклонение}
    hints: [{en: Square each distance from the mean. What does a sample divide their sum by?, ru: Возведите отклонения от среднего в квадрат. На что делят их сумму в случае выборки?}]
mistakes:
  - instead_of: deviation
    formula: s = sqrt(Σ(x - x̄)^2/n)
    message: {en: That is for a whole population. A sample divides by one less., ru: Так считают для всей совокупности. Для выборки делитель на единицу меньше.}
  - instead_of: deviation
    formula: s = Σ(x - x̄)^2/(n - 1)
    message: {en: That is the variance. One more operation is needed., ru: Это дисперсия. Осталось ещё одно действие.}
tests:
  - name: first steps
    each: true
    steps: |
      xbar = Σx/n                            => correct mean
      s^2 = (Σx^2 - (Σx)^2/n)/(n - 1)        => correct
      s = sqrt(Σ(x - x̄)^2/n)                 => incorrect code=mistake
      s = stdev(x)                           => correct - progress=0
