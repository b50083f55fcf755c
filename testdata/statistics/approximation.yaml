statement: Of {{n}} seeds each grows with probability {{p}}. Use the normal approximation for at least {{k}} growing.
quantities: {n: , p: , k: , mu: the mean, sigma: the standard deviation, z: the standard score, P: the probability}
given: {n: 150, p: 0.7, k: 112}
find: P
formulas:
  mean: mu = n p
  deviation: sigma = sqrt(n p (1 - p))
  standard: z = (k - 0.5 - mu)/sigma
  tail: P = 1 - Φ(z)
