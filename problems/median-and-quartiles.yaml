title: {en: Median and quartiles, ru: Медиана и квартили}
topic: statistics
statement:
  en: >-
    Ten pupils took these numbers of minutes to get to school: {{x}}. Find the median $Me$ and the
    interquartile range $IQR$. Take the quartiles for the medians of the two halves.
  ru: >-
    Десять учеников тратят на дорогу в школу столько минут: {{x}}. Найдите медиану $Me$ и
    межквартильный размах $IQR$. Квартилями считайте медианы двух половин ряда.
quantities:
  x: {en: the times, ru: время в пути}
  Me: {en: the median, ru: медиана}
  Q_1: {en: the lower quartile, ru: нижний квартиль}
  Q_3: {en: the upper quartile, ru: верхний квартиль}
  IQR: {en: the interquartile range, ru: межквартильный размах}
given:
  x: {one_of: [[23, 41, 17, 35, 29, 52, 38, 20, 47, 31], [14, 36, 9, 27, 44, 21, 58, 18, 33, 39], [26, 12, 49, 37, 19, 55, 30, 8, 43, 34]]}
find: [Me, IQR]
formulas:
  median:
    formula: Me = median(x)
    about: {en: the median, ru: медиана}
    hints: [{en: Put the times in order. Which two stand in the middle?, ru: Упорядочьте ряд. Какие два числа стоят посередине?}]
  lower:
    formula: Q_1 = quartile1(x)
    about: {en: the lower quartile, ru: нижний квартиль}
    hints: [{en: Take the five shortest times., ru: Возьмите пять наименьших чисел.}]
  upper:
    formula: Q_3 = quartile3(x)
    about: {en: the upper quartile, ru: верхний квартиль}
    hints: [{en: Take the five longest times., ru: Возьмите пять наибольших чисел.}]
  range:
    formula: IQR = Q_3 - Q_1
    about: {en: the interquartile range, ru: межквартильный размах}
    hints: [{en: How widely is the middle half of the data spread?, ru: Какой отрезок занимает средняя половина данных?}]
mistakes:
  - instead_of: median
    formula: Me = (x_5 + x_6)/2
    message: {en: Put the data in order before you take the middle., ru: "Прежде чем брать середину, упорядочьте ряд."}
tests:
  - name: in letters
    steps: |
      IQR = Q_3 - Q_1  => correct range
      Me = median(x)   => correct -
