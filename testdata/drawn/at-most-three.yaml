statement: A graduate stays for 1, 2 or 3 years with the probabilities {{p_1}}, {{p_2}} and {{p_3}}, and otherwise longer. Find the probability of at most three years.
quantities:
  p_1: {about: the probability}
  p_2: {about: the probability}
  p_3: {about: the probability}
  P: {about: the probability}
given:
  p_1: 0.30
  p_2: 0.25
  p_3: 0.12
find: P
formulas:
  f1: P = p_1 + p_2 + p_3
