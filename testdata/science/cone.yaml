statement: A cone has base diameter 14 cm and slant height 25 cm. Find its volume.
quantities:
  d: {about: the diameter, unit: cm}
  l: {about: the slant height, unit: cm}
  r: {about: the radius, unit: cm}
  h: {about: the height, unit: cm, where: h > 0}
  V: {about: the volume, unit: cm^3}
given: {d: 14, l: 25}
find: V
formulas:
  radius: r = d/2
  pythagoras: r^2 + h^2 = l^2
  volume: V = pi*r^2*h/3
