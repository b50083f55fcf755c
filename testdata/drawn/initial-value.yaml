statement: Solve $(t^2 - 5t + 6)\,dx/dt = 1$ for $t > 3$, with $x(4) = 0$.
quantities:
  t: {where: t > 3}
  v: {of: t, is: 1/(t^2 - 5t + 6)}
  x: {of: t}
find: x(t)
formulas:
  integrated: x = ∫_4^t v(u) du
