statement: Parcel weights have $\sigma = {{sigma}}$. How many must be weighed to know the mean within {{E}} with 92% confidence?
quantities: {sigma: , E: , CL: , alpha: , z: , n: }
given: {sigma: 3.4, E: 1.2, CL: 0.92}
find: n
formulas:
  level: alpha = 1 - CL
  critical: z = invNorm(1 - alpha/2)
  size: n = ceil(z^2 sigma^2/E^2)
