title: A block on a slope, whose mass cancels
quantities:
  m: {unit: kg}
  g: {unit: m/s^2}
  alpha: {unit: deg}
  mu:
  N: {unit: N}
  F: {unit: N}
  a: {unit: m/s^2, where: 0 < a < 9}
given: {g: 9.8, alpha: 35, mu: 0.2}
find: a
formulas:
  across: N = m*g*cos(alpha)
  friction: F = mu*N
  along: m*a = m*g*sin(alpha) - F
