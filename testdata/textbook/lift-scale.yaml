title: Scales in a lift
statement: A woman of mass {{m}} stands in a lift that reaches {{v}} upwards from rest in {{t}}. Find the force $N$ of the floor.
quantities:
  m: {about: mass, unit: kg}
  v: {about: final speed, unit: m/s}
  v_0: {about: initial speed, unit: m/s, aliases: [u]}
  t: {about: time, unit: s}
  g: {about: free fall, unit: m/s^2}
  a: {about: acceleration, unit: m/s^2}
  W: {about: weight, unit: N}
  F_net: {about: net force, unit: N}
  N: {about: force of the floor, unit: N}
given: {m: 65 kg, v: 4.2 m/s, v_0: 0, t: 3 s, g: 9.8 m/s^2}
find: N
formulas:
  accel: "a = (v - v_0)/t"
  weight: "W = m*g"
  newton: "F_net = m*a"
  net: "F_net = N - W"
mistakes:
  - {instead_of: net, formula: "F_net = W - N", message: The lift accelerates upwards.}
