title: A crane's efficiency
statement: A crane lifts {{m}} through {{h}} in {{t}}, and its motor draws {{P}}. Find its efficiency.
quantities:
  m: {about: the mass of the load, unit: kg}
  h: {about: the height, unit: m}
  t: {about: the time, unit: s}
  P: {about: the power drawn, unit: kW}
  A: {about: the useful work, unit: J}
  eta: {about: the efficiency, unit: '%'}
given: {m: 640 kg, h: 17 m, t: 38 s, P: 4.5 kW}
find: eta
formulas:
  work: A = m*9.8*h
  efficiency: eta = A/(P*t)
