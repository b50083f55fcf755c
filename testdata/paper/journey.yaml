title: A mean speed
statement: A car drives {{s_1}} at {{v_1}}, and then {{s_2}} at {{v_2}}. Find its mean speed.
quantities:
  s_1: {about: the first distance, unit: km}
  s_2: {about: the second distance, unit: km}
  v_1: {about: the first speed, unit: km/h}
  v_2: {about: the second speed, unit: km/h}
  t: {about: the total time, unit: h}
  v: {about: the mean speed, unit: km/h}
given: {s_1: 84 km, s_2: 130 km, v_1: 56 km/h, v_2: 104 km/h}
find: v
formulas:
  time: t = s_1/v_1 + s_2/v_2
  mean: v = (s_1 + s_2)/t
