statement: Journey times are normal with mean {{mu}} and deviation {{sigma}}. Find the probability of more than {{a}}, and the lower quartile.
quantities: {mu: , sigma: , a: , z: the standard score, p: the probability, z_1: the standard score of the quartile, k: the lower quartile}
given: {mu: 42, sigma: 8, a: 45}
random: X ~ N(mu, sigma)
parts:
  - {find: p}
  - {find: k}
formulas:
  standard: z = (a - mu)/sigma
  tail: p = 1 - Φ(z)
  lookup: z_1 = invNorm(0.25)
  quartile: k = mu + z_1 sigma
