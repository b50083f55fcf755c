statement: Six runners' times before are {{x}} and after are {{y}}. Find the t statistic for the mean of the differences.
quantities: {x: the times before, y: the times after, d̄: the mean difference, s_d: the deviation of the differences, t: the test statistic}
given: {x: [52, 48, 61, 57, 45, 66], y: [49, 47, 55, 58, 41, 59]}
find: t
formulas:
  mean: d̄ = Σ(x - y)/n
  deviation: s_d = sqrt(Σ(x - y - d̄)^2/(n - 1))
  statistic: t = d̄/(s_d/sqrt(n))
