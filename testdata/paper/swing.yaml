title: A pendulum bob
statement: A bob on a string {{L}} long is pulled aside to {{theta}} and let go. Find its greatest speed.
quantities:
  L: {about: the length of the string, unit: m}
  theta: {about: the starting angle, unit: deg}
  h: {about: the height it falls, unit: m}
  v: {about: the greatest speed, unit: m/s, where: v > 0}
given: {L: 1.35 m, theta: 38 deg}
find: v
formulas:
  drop: h = L*(1 - cos(theta))
  energy: v^2 = 2*9.8*h
