title: Average speed over two halves
statement: A car covers half of a distance s at speed u and the other half at speed w. Find the average speed in letters.
quantities:
  s: {about: distance, unit: m}
  v_1: {about: first speed, unit: m/s, aliases: [u]}
  v_2: {about: second speed, unit: m/s, aliases: [w]}
  t_1: {about: first time, unit: s}
  t_2: {about: second time, unit: s}
  t: {about: whole time, unit: s}
  v_avg: {about: average speed, unit: m/s, aliases: [v]}
given: {s: any, v_1: any, v_2: any}
find: v_avg
formulas:
  first: "s/2 = v_1*t_1"
  second: "s/2 = v_2*t_2"
  total: "t = t_1 + t_2"
  average: "v_avg = s/t"
