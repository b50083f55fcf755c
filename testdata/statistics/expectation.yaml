statement: A variable takes the values {{x}} with probabilities {{p}}. Find its mean and deviation.
quantities: {x: the values, p: the probabilities, mu: the mean, sigma: the standard deviation}
given: {x: [0, 1, 2, 3, 4], p: [0.1, 0.25, 0.35, 0.2, 0.1]}
find: [mu, sigma]
formulas:
  mean: mu = Σx p
  deviation: sigma = sqrt(Σ(x - mu)^2 p)
