title: A bullet stops in a block
quantities:
  m: {unit: kg}
  M: {unit: kg}
  u: {unit: m/s}
  v: {unit: m/s}
given: {m: 0.012, M: 1.7, u: 410}
find: v
formulas:
  momentum: m*u = (m + M)*v
mistakes:
  - {instead_of: momentum, formula: m*u = M*v, message: The bullet moves on with the block.}
