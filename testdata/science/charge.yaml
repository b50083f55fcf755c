statement: The current in a wire is $I = {{I}}$ amperes at t seconds. Find the charge that passes in the first 3 s, and the mean current.
quantities:
  t: {unit: s}
  I: {of: t, is: 3t^2 + 4, unit: A}
  T: {unit: s}
  Q: {about: the charge, unit: C}
  I_m: {about: the mean current, unit: A}
given: {T: 3}
find: [Q, I_m]
formulas:
  charge: Q = ∫_0^T I dt
  mean: I_m = Q/T
