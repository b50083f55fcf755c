statement: Four colours were seen {{O}} times, where {{E}} were expected. Find the statistic and its p-value.
quantities: {O: the observed counts, E: the expected counts, χ^2: the test statistic, p: the p-value}
given: {O: [31, 18, 27, 44], E: [24, 24, 36, 36]}
find: [χ^2, p]
formulas:
  statistic: χ^2 = Σ(O - E)^2/E
  tail: p = chi2cdf(χ^2, inf, 3)
