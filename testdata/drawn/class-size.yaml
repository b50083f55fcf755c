topic: statistics
statement: A school has classes of sizes {{x}}, and {{k}} classes of each. Find the average size. Then X is the size of the class of a random pupil. Find its mean and standard deviation.
quantities:
  x: the sizes
  k: the numbers of classes
  p: {about: the probabilities, components: [p_1, p_2, p_3, p_4]}
  N: the number of pupils
  a: the average class size
  mu: the mean of X
  sigma: the standard deviation of X
given: {x: [20, 40, 60, 100], k: [1, 5, 3, 1]}
find: [a, mu, sigma]
formulas:
  total: N = Σ(k x)
  average: a = N/Σk
  shares: p = [k_1 x_1, k_2 x_2, k_3 x_3, k_4 x_4]/N
  mean: mu = Σ(x p)
  deviation: sigma = sqrt(Σ((x - mu)^2 p))
