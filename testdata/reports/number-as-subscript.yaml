title: The sum of a progression
quantities: {a_1: first term, d: difference, n: terms, a_n: last term, S_n: sum}
given: {a_1: 5, d: 7, n: 16}
find: S_n
formulas:
  last: a_n = a_1 + (n - 1)*d
  sum: S_n = (a_1 + a_n)*n/2
