statement: A sample is {{x}}. Find its mean and its standard deviation.
quantities: {x: , m: the mean, s: the standard deviation}
given: {x: [12, 15, 9, 21, 18, 14, 11, 20]}
find: [m, s]
formulas:
  mean: m = Σx/n
  deviation: s = sqrt(Σ(x - m)^2/(n - 1))
