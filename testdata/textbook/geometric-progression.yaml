title: A geometric progression
statement: In a geometric progression $b_2 = {{b_2}}$ and $b_5 = {{b_5}}$. Find the sum of the first {{n}} terms.
quantities:
  b_1: {about: first term, aliases: [a]}
  b_2: second term
  b_5: fifth term
  q: {about: ratio, aliases: [r]}
  n: {about: number of terms, integer: true}
  S_n: {about: the sum, aliases: [S, S_7]}
given: {b_2: 15, b_5: 405, n: 7}
find: S_n
formulas:
  second: "b_2 = b_1*q"
  fifth: "b_5 = b_1*q^4"
  sum: "S_n = b_1*(q^n - 1)/(q - 1)"
