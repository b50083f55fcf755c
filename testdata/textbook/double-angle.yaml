title: Double angle
statement: sin α = 3/5 and α is obtuse. Find u = sin 2α and v = cos 2α. Write s, c for sin α, cos α.
quantities:
  s: {about: sine of alpha, aliases: ["sin(alpha)"]}
  c: {about: cosine of alpha, where: c < 0, aliases: ["cos(alpha)"]}
  u: {about: sine of the double angle, aliases: ["sin(2alpha)"]}
  v: {about: cosine of the double angle, aliases: ["cos(2alpha)"]}
given: {s: 3/5}
find: [u, v]
formulas:
  pyth: "s^2 + c^2 = 1"
  sin2: "u = 2*s*c"
  cos2: "v = c^2 - s^2"
