title: Braking
statement: A car of mass {{m}} doing {{v}} brakes to a stop in {{t}}. Find the braking force and the distance.
quantities:
  m: {about: the mass of the car, unit: kg}
  v: {about: the speed before braking, unit: km/h}
  t: {about: the braking time, unit: s}
  a: {about: the deceleration, unit: m/s^2}
  F: {about: the braking force, unit: N}
  d: {about: the braking distance, unit: m}
given: {m: 1350 kg, v: 81 km/h, t: 4.2 s}
find: [F, d]
formulas:
  slowing: a = v/t
  newton: F = m*a
  distance: d = v*t/2
