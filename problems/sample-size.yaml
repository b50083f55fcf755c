title: {en: How large a sample?, ru: Каким должен быть объём выборки}
topic: statistics
statement:
  en: The times of a bus journey have a standard deviation of $\sigma = {{sigma}}$ minutes. How many journeys must be timed to know the mean within $E = {{E}}$ minutes, with 95% confidence?
  ru: Стандартное отклонение времени поездки на автобусе $\sigma = {{sigma}}$ мин. Сколько поездок нужно замерить, чтобы с надёжностью 95% узнать среднее время с точностью $E = {{E}}$ мин?
quantities:
  sigma: {en: the standard deviation, ru: стандартное отклонение}
  E: {en: the margin of error, ru: предельная ошибка}
  z: {en: the critical value, ru: критическое значение}
  n: {en: the number of journeys, ru: число поездок}
given:
  sigma: {from: 4.2, to: 6.8, step: 0.2}
  E: {one_of: [1.3, 1.5, 1.7]}
find: n
formulas:
  critical:
    formula: z = z_{0.025}
    about: {en: the normal distribution, ru: нормальное распределение}
    hints: [{en: Within how many deviations of the mean do 95% of normal values lie?, ru: На сколько отклонений от среднего укладываются 95% значений нормальной величины?}]
  size:
    formula: n = ceil((z*sigma/E)^2)
    about: {en: the size of a sample, ru: объём выборки}
    hints: [{en: Solve the formula for the margin of error. Which way must you round?, ru: Выразите объём из формулы предельной ошибки. В какую сторону округлять?}]
mistakes:
  - instead_of: critical
    formula: z = z_{0.05}
    message: {en: The other 5% is shared between two tails., ru: Оставшиеся 5% делятся между двумя хвостами.}
  - instead_of: size
    formula: n = floor((z*sigma/E)^2)
    message: {en: So few are not quite enough. Round up., ru: Столько поездок чуть-чуть не хватит. Округлите в большую сторону.}
tests:
  - name: first steps
    each: true
    steps: |
      z = 1.96           => correct critical
      z = 1.645          => incorrect code=mistake
      n = (1.96 σ/E)^2   => correct
