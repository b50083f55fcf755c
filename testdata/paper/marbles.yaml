title: Two marbles
statement: A bag has {{r}} red and {{b}} blue marbles. Two are drawn without replacement. What is the probability that both are red?
quantities:
  r: the number of red marbles
  b: the number of blue marbles
  p_1: the probability that the first is red
  p_2: the probability that the second is red too
  p: the probability that both are red
given: {r: 7, b: 4}
find: p
formulas:
  first: p_1 = r/(r + b)
  second: p_2 = (r - 1)/(r + b - 1)
  both: p = p_1*p_2
