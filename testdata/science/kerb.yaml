statement: A ball is thrown straight down at 4 m/s from a bridge 15 m high. Find its speed at the water and the time of the fall.
quantities:
  v_0: {about: the initial speed, unit: m/s}
  H: {about: the height of the bridge, unit: m}
  g: {about: acceleration of free fall, unit: m/s^2}
  v: {about: the final speed, unit: m/s, where: v > 0}
  t: {about: the time of the fall, unit: s, where: t > 0}
given: {v_0: 4, H: 15, g: 9.8}
find: [v, t]
formulas:
  speed: v^2 = v_0^2 + 2*g*H
  time: v = v_0 + g*t
