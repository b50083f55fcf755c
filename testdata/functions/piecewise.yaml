statement: A call of $t$ minutes costs ${{c}}$. Find the cost $S$ of two calls, of {{p}} and {{q}} minutes.
quantities:
  c: {of: t, is: [5 for t <= 3, 5 + 2sqrt(t - 3) for t > 3]}
given: {p: 2, q: 19}
find: S
formulas:
  total: S = c(p) + c(q)
