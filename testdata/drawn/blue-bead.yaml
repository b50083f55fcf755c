statement: A bag of {{n_2}} beads has {{n_1}} blue ones. Find the probability that a bead taken at random is blue.
quantities:
  P(B): {about: the probability}
  n_1: {about: 'beads has … blue ones'}
  n_2: {about: 'a bag of … beads has'}
given:
  n_1: 34
  n_2: 160
find: P(B)
formulas:
  classical-probability:
    formula: P(B) = n_1/n_2
    about: the probability of equally likely outcomes
