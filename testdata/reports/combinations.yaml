title: Hits and misses
quantities: {n: shots, k: hits, p: chance of a hit, C: ways, P: chance of k hits}
given: {n: 7, k: 3, p: 0.4}
find: P
formulas:
  ways: C = n!/(k!*(n - k)!)
  bernoulli: P = C*p^k*(1 - p)^(n - k)
