statement: A sample of distances is {{x}}. Find the value one standard deviation below the mean.
quantities: {x: the data, m: the mean, s: the standard deviation, v: the value sought}
given: {x: [32, 41, 48, 55, 62, 70, 83, 89]}
find: v
formulas:
  mean: m = Σx/n
  deviation: s = sqrt(Σ(x - m)^2/(n - 1))
  below: v = m - s
