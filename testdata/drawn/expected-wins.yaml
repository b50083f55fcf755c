statement: A team wins any game with probability {{p}}. How many of its next {{n}} games can it expect to win?
quantities:
  n: {about: the number}
  p: {about: the probability}
  mu: {about: the mean}
given:
  n: 14
  p: 0.4125
find: mu
formulas:
  binomial-mean: {formula: mu = n*p, about: the mean of a binomial distribution}
