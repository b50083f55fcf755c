title: A bullet stops in a block
statement: A bullet of {{m}} at {{u}} stops in a block of {{M}}. Use $E = M v^2/2$ to find its energy.
quantities:
  m: {unit: kg}
  M: {unit: kg}
  u: {unit: m/s}
  v: {unit: m/s}
  E: {unit: J}
given: {m: 0.004, M: 1.7, u: 410}
find: E
formulas:
  momentum: m*u = (m + M)*v # warning:tolerance
  energy: E = M*v^2/2 # warning:quoted
