title: Father and son
statement: A father is {{k}} times as old as his son. In {{n}} years their ages will add up to {{S}}. How old is the father?
quantities:
  k: how many times older the father is
  n: the number of years
  S: the sum of their ages then
  s: the son's age
  f: the father's age
given: {k: 4, n: 7, S: 59}
find: f
formulas:
  ratio: f = k*s
  sum: s + f + 2*n = S
