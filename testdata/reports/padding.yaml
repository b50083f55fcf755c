title: Drop
statement: A body of {{m}} falls from rest at {{a}} for {{t}}. Find its distance, speed, weight and momentum.
quantities:
  "u": {about: "first speed", unit: "m/s"}
  "t": {about: "time", unit: "s"}
  "a": {about: "acceleration", unit: "m/s^2"}
  "s": {about: "distance", unit: "m"}
  "v": {about: "last speed", unit: "m/s"}
  "m": {about: "mass", unit: "kg"}
  "F": {about: "weight", unit: "N"}
  "p": {about: "momentum", unit: "kg*m/s"}
given: {u: 0, t: 3, a: 10, m: 2 t}
find: [s, v, F, p]
formulas:
  dist: "s = u*t + a*t^2/2"
  vel: "v = u + a*t"
  newton: "F = m*a"
  mom: "p = m*v"
