title: Off a cliff
statement: A ball leaves a cliff {{H}} high, horizontally, at {{v_0}}. How far from the foot does it land?
quantities:
  H: {about: the height of the cliff, unit: m}
  v_0: {about: the launch speed, unit: m/s}
  g: {about: the acceleration of free fall, unit: m/s^2}
  t: {about: the time of flight, unit: s, where: t > 0}
  L: {about: the horizontal distance, unit: m}
given: {H: 27 m, v_0: 13 m/s, g: 9.8 m/s^2}
find: L
formulas:
  fall: H = g*t^2/2
  range: L = v_0*t
