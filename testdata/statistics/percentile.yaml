statement: Heights are normal with mean {{mu}} and deviation {{sigma}}. Find the 85th percentile.
quantities: {mu: {unit: cm}, sigma: {unit: cm}, z: the standard score, k: {unit: cm, about: the percentile}}
given: {mu: 168, sigma: 6.5}
random: X ~ N(mu, sigma)
find: k
formulas:
  score: Φ(z) = 0.85
  standard: z = (k - mu)/sigma
