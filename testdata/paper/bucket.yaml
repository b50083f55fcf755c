title: A bucket on a rope
statement: A bucket of mass {{m}} is swung in a vertical circle of radius {{l}}. At the bottom its speed is {{v}}. Find the tension in the rope there.
quantities:
  m: {about: the mass of the bucket, unit: kg}
  l: {about: the radius of the circle, unit: m}
  v: {about: the speed at the bottom, unit: m/s}
  a: {about: the centripetal acceleration, unit: m/s^2}
  T: {about: the tension in the rope, unit: N}
given: {m: 2.4 kg, l: 0.85 m, v: 5.3 m/s}
find: T
formulas:
  circle: a = v^2/l
  newton: T - m*9.8 = m*a
