statement: Of {{n}} parts each is faulty with probability {{p}}. Find the probability of at most {{k}} faulty ones.
quantities: {n: , p: , k: , P: the probability}
given: {n: 12, p: 0.15, k: 2}
random: X ~ B(n, p)
find: P
formulas:
  sum: P = binomcdf(n, p, k)
