statement: Let $f(x) = {{f}}$ and $P = (0, 6)$.
quantities:
  f: {of: x, is: 6e^(0.5x)}
  m_1: {decimals: 4}
  m_2: {decimals: 4}
  m: the slope of the tangent
  y: {form: m x + c}
given: {a: 0, x_1: -0.1, x_2: -0.01}
formulas:
  first: m_1 = (f(x_1) - f(a))/(x_1 - a)
  second: m_2 = (f(x_2) - f(a))/(x_2 - a)
  limit: m = 3
  tangent: y = f(a) + m(x - a)
parts:
  - {ask: Find the slopes of the secants from P to x = -0.1 and to x = -0.01., find: [m_1, m_2]}
  - {ask: Estimate the slope of the tangent., find: m}
  - {ask: Find the tangent., find: y}
