title: Two forces on puck
statement: "Forces {{P}} and {{Q}} act on a puck of {{m}}. Find the size of its acceleration."
quantities:
  "P": {about: first force, unit: "N", components: [P_x, P_y]}
  "Q": {about: second force, unit: "N", components: [Q_x, Q_y]}
  "F": {about: net force, unit: "N", components: [F_x, F_y]}
  "a": {about: acceleration, unit: "m/s^2", components: [a_x, a_y]}
  "m": {about: mass, unit: "kg"}
  "A": {about: size of acceleration, unit: "m/s^2"}
given:
  P: [7.5, 0]
  Q: [-2.3, 6.1]
  m: 1.7 kg
find: [A]
formulas:
  net: "F = P + Q"
  newton: "F = m*a"
  size: "A = sqrt(a_x^2 + a_y^2)"
