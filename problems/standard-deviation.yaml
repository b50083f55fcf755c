title: {en: Mean and standard deviation, ru: Среднее и стандартное отклонение}
topic: statistics
statement:
  en: >-
    The five players of a team scored {{x_1}}, {{x_2}}, {{x_3}}, {{x_4}} and {{x_5}} points.
    Treat them as the whole population.
  ru: >-
    Пять игроков команды набрали такое количество очков: {{x_1}}; {{x_2}}; {{x_3}}; {{x_4}}; {{x_5}}.
    Считайте эти числа генеральной совокупностью.
quantities:
  x: {about: {en: the scores, ru: набранные очки}, components: [x_1, x_2, x_3, x_4, x_5]}
  m: {about: {en: the mean, ru: среднее}, aliases: mu}
  q: {en: the mean of the squares, ru: среднее квадратов}
  D: {en: the variance, ru: дисперсия}
  sigma: {en: the standard deviation, ru: стандартное отклонение}
given: # each has a whole mean and standard deviation
  x: {one_of: [[2, 8, 10, 11, 14], [3, 6, 7, 9, 15], [4, 7, 13, 15, 21], [4, 8, 16, 17, 20]]}
parts:
  - {find: m, ask: {en: Find the mean $m$., ru: Найдите среднее $m$.}}
  - find: sigma
    ask: {en: Find the standard deviation $\sigma$., ru: Найдите стандартное отклонение $\sigma$.}
    marks: 2
formulas:
  mean:
    formula: m = (x_1 + x_2 + x_3 + x_4 + x_5)/5
    about: {en: the mean, ru: среднее арифметическое}
    hints:
      - en: How many points would each player have if they shared them equally?
        ru: Сколько очков досталось бы каждому, если разделить их поровну?
  variance:
    formula: D = ((x_1 - m)^2 + (x_2 - m)^2 + (x_3 - m)^2 + (x_4 - m)^2 + (x_5 - m)^2)/5
    about: {en: the definition of variance, ru: определение дисперсии}
    hints:
      - en: See how far each score is from the mean. What stops these deviations from cancelling?
        ru: Найдите отклонения от среднего. Что сделать, чтобы они не погасили друг друга?
  squares:
    formula: q = (x_1^2 + x_2^2 + x_3^2 + x_4^2 + x_5^2)/5
    about: {en: the mean of the squares, ru: среднее квадратов}
    hints:
      - en: Treat the squares of the scores as a new set of data.
        ru: Рассмотрите квадраты данных чисел как новый набор.
  shortcut:
    formula: D = q - m^2
    about: {en: the short formula for variance, ru: упрощённая формула дисперсии}
    hints:
      - en: Compare the mean of the squares with the square of the mean.
        ru: Сравните среднее квадратов с квадратом среднего.
  deviation:
    formula: sigma = sqrt(D)
    about: {en: the standard deviation, ru: стандартное отклонение}
    hints:
      - en: The variance is in points squared. How do you get back to points?
        ru: Дисперсия измеряется в очках в квадрате. Как вернуться к очкам?
mistakes:
  - instead_of: variance
    formula: D = ((x_1 - m)^2 + (x_2 - m)^2 + (x_3 - m)^2 + (x_4 - m)^2 + (x_5 - m)^2)/4
    message:
      en: Dividing by one less is for a sample. Here you have the whole population.
      ru: Делитель уменьшают на единицу для выборки, а здесь дана вся совокупность.
  - instead_of: deviation
    formula: sigma = D
    message:
      en: That is the variance. One more operation is needed.
      ru: Это дисперсия. Осталось ещё одно действие.
tests:
  - name: by the definition
    steps: |
      m = (3 + 6 + 7 + 9 + 15)/5 = 8    => correct mean
      D = (25 + 4 + 1 + 1 + 49)/5 = 16  => correct variance
      sigma = sqrt(16) = 4              => correct deviation progress=1 solved
  - name: by the mean of the squares
    steps: |
      m = 40/5 = 8                         => correct mean
      q = (9 + 36 + 49 + 81 + 225)/5 = 80  => correct squares
      sigma = sqrt(80 - 64) = 4            => correct shortcut deviation progress=1 solved
  - name: first steps
    each: true
    steps: |
      sigma^2 = q - m^2  => correct shortcut deviation
      m = 8              => unsupported unsolved
      sigma = m/2        => suspicious
      sigma = D          => incorrect code=mistake
