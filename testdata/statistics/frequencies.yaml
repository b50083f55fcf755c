statement: The values {{x}} occur {{f}} times. Find the mean and the population's deviation.
quantities: {x: , f: , mu: the mean, sigma: the standard deviation}
given: {x: [0, 1, 2, 3, 4], f: [7, 12, 9, 8, 5]}
find: [mu, sigma]
formulas:
  mean: mu = Σfx/Σf
  deviation: sigma = sqrt(Σf x^2/Σf - mu^2)
