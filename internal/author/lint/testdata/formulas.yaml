quantities:
  v: {unit: m/s}
  t: {unit: s}
  s: {unit: m}
  m: {unit: kg}
  p:
  u: {unit: m/s}
  spare: # warning:unused-quantity
  g: {unit: m/s^2}
given: {v: 7, t: 3, g: 9.8}
find: [s, u]
formulas:
  path: s = v*t
  momentum: p = m*v # warning:unused-formula
  growth: u = 5*t # warning:dimensions
mistakes:
  - {instead_of: path, formula: t = s/v, message: m} # fault:true-mistake
  - {instead_of: path, formula: s = v/t, message: m}
  - {instead_of: path, formula: s = v*t + 0.1, message: m} # warning:true-mistake
tests:
  - steps:
      - '?'
      - s = v*t => correct progress=0.5
      - s = 22 => correct # fault:saved-test
