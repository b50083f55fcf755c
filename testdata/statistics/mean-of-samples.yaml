statement: Battery lives have mean {{mu}} h and deviation {{sigma}} h. Find the probability that the mean of {{n}} lies between {{a}} and {{b}}.
topic: statistics
quantities: {mu: the mean, sigma: the standard deviation, n: the sample size, a: , b: , SE: the standard error, z_1: the lower score, z_2: the upper score, p: the probability}
given: {mu: 41, sigma: 7.5, n: 36, a: 39, b: 42.5}
random: X̄ ~ N(mu, SE)
find: p
formulas:
  error: SE = sigma/sqrt(n)
  lower: z_1 = (a - mu)/SE
  upper: z_2 = (b - mu)/SE
  between: p = Φ(z_2) - Φ(z_1)
