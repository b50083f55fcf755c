statement: A spring pulls with $F = kx$, where $k = {{k}}$. Find the work done in stretching it by {{d}}.
quantities:
  x: {unit: m, where: 0 <= x <= d}
  F: {of: x, is: k x, unit: N}
  W: {unit: J}
given: {k: 300 N/m, d: 40 cm}
find: W
formulas:
  work: W = ∫ F dx
