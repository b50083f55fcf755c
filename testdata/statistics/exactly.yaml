statement: A fair die is rolled {{n}} times. Find the probability of exactly {{k}} sixes, and the mean number.
quantities: {n: , k: , p: , P: the probability, mu: the mean}
given: {n: 9, k: 3, p: 1/6}
random: X ~ B(n, p)
find: [P, mu]
formulas:
  binomial: P = P(X = k)
  mean: mu = n p
