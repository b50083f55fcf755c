title: Across the river
statement: In a triangle c = {{c}}, α = {{alpha}}, β = {{beta}}. Find a.
quantities:
  a: {about: side a, unit: m}
  c: {about: side c, unit: m}
  alpha: {about: angle A, unit: deg}
  beta: {about: angle B, unit: deg}
  gamma: {about: angle C, unit: deg}
given: {c: 120 m, alpha: 42°, beta: 63°}
find: a
formulas:
  sum: alpha + beta + gamma = 180°
  sines: a/sin(alpha) = c/sin(gamma)
