statement: Scores are normal with mean {{mu}} and deviation {{sigma}}. Find the probability of more than {{a}}.
quantities: {mu: , sigma: , a: , z: the standard score, p: the probability}
given: {mu: 63, sigma: 6, a: 77}
random: X ~ N(mu, sigma)
find: p
formulas:
  standard: z = (a - mu)/sigma
  tail: p = 1 - Φ(z)
