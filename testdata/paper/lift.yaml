title: A lift going up
statement: A lift of mass {{M}} accelerates upwards at {{a}}. Find the tension in its cable. Take g = {{g}}.
quantities:
  M: {about: the mass of the lift, unit: kg}
  a: {about: its acceleration, unit: m/s^2}
  g: {about: the acceleration of free fall, unit: m/s^2}
  G: {about: the weight of the lift, unit: N}
  T: {about: the tension in the cable, unit: N}
given: {M: 850 kg, a: 1.3 m/s^2, g: 9.81 m/s^2}
find: T
formulas:
  weight: G = M*g
  newton: T - G = M*a
