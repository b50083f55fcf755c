statement: Find the median and the interquartile range of {{x}}.
quantities: {x: , Me: the median, Q_1: the lower quartile, Q_3: the upper quartile, IQR: the interquartile range}
given: {x: [23, 41, 17, 35, 29, 52, 38, 20, 47, 31]}
find: [Me, IQR]
formulas:
  median: Me = median(x)
  lower: Q_1 = quartile1(x)
  upper: Q_3 = quartile3(x)
  range: IQR = Q_3 - Q_1
