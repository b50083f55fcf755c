title: A tower seen from two points
statement: The top of a tower is seen at {{alpha}}, and from {{d}} nearer at {{beta}}. Find its height.
quantities:
  alpha: {about: far angle, unit: deg}
  beta: {about: near angle, unit: deg}
  d: {about: distance walked, unit: m}
  x: {about: near distance, unit: m}
  y: {about: far distance, unit: m}
  h: {about: height, unit: m}
given: {alpha: 32 deg, beta: 47 deg, d: 40 m}
find: h
formulas:
  near: "tan(beta) = h/x"
  far: "tan(alpha) = h/y"
  walk: "y = x + d"
