title: A wheel that turns for a while
quantities:
  omega: {unit: rad/s}
  r: {unit: m}
  v: {unit: m/s}
  T: {unit: h}
  t: {unit: s}
  alpha: {unit: deg}
  beta: {unit: deg}
given:
  omega: 300 rpm
  r: 0.35 m
  T: 1 h 41 min
  alpha: 59° 45'
find: [v, t, beta]
formulas:
  rim: v = omega*r
  share: t = T/20
  angles: alpha + beta = 90°
