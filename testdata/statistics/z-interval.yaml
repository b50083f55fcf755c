statement: '{{n}} cans have a mean of {{x̄}}, and σ = {{sigma}}. Find the 99% interval.'
quantities: {n: , x̄: {unit: mL}, sigma: {unit: mL}, z: the critical value, L: {unit: mL}, U: {unit: mL}}
given: {n: 45, x̄: 353.1, sigma: 6.2}
find: [L, U]
formulas:
  critical: z = z_{0.005}
  lower: L = x̄ - z sigma/sqrt(n)
  upper: U = x̄ + z sigma/sqrt(n)
