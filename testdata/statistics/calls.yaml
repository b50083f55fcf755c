statement: Calls come at {{lambda}} an hour. Find the probability of at least 2 in an hour.
quantities: {lambda: the mean, p: the probability}
given: {lambda: 3.4}
random: X ~ Po(lambda)
find: p
formulas:
  tail: p = P(X >= 2)
