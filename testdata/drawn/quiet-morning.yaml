statement: A shop has {{r}} customers on average in a day of {{T}} hours. Find the probability of fewer than {{k}} in the first {{t}} hours.
quantities: {r: , T: , t: , k: , mu: the mean, p: the probability}
given: {r: 96, T: 12, t: 2, k: 10}
random: X ~ Po(mu)
find: p
formulas:
  mean: mu = r t/T
  tail: p = poissoncdf(mu, k - 1)
