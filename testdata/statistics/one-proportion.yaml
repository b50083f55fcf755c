statement: Of {{n}} people {{x}} agree. Find the p-value for the claim that more than {{p_0}} do.
quantities: {n: , x: , p_0: , p̂: the sample proportion, z: the test statistic, P: the p-value}
given: {n: 240, x: 138, p_0: 0.5}
find: P
formulas:
  proportion: p̂ = x/n
  statistic: z = (p̂ - p_0)/sqrt(p_0(1 - p_0)/n)
  tail: P = 1 - Φ(z)
