statement: How many people must be polled to know a proportion within {{E}} with 99% confidence?
quantities: {E: the margin of error, z: the critical value, n: the sample size}
given: {E: 0.04}
find: n
formulas:
  critical: z = invNorm(0.995)
  size: n = ceil(z^2*0.25/E^2)
