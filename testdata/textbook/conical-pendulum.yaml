title: A conical pendulum
statement: A bob of mass m on a string of length l at angle θ to the vertical moves in a horizontal circle. Find the period in letters.
quantities:
  m: {about: mass, unit: kg}
  l: {about: length, unit: m}
  g: {about: free fall, unit: m/s^2}
  theta: {about: angle, unit: deg, where: "0 < theta < 90 deg"}
  F: {about: tension, unit: N}
  r: {about: radius, unit: m}
  a: {about: acceleration, unit: m/s^2}
  v: {about: speed, unit: m/s, where: "v > 0"}
  T: {about: period, unit: s}
given: {m: any, l: any, g: any, theta: any}
find: T
formulas:
  vertical: "F*cos(theta) = m*g"
  horizontal: "F*sin(theta) = m*a"
  centripetal: "a = v^2/r"
  radius: "r = l*sin(theta)"
  period: "T = 2*pi*r/v"
