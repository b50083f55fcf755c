title: A tin can
statement: A closed can has a radius of {{r}} and holds {{V}}. Find the area of its metal.
quantities:
  r: {about: the radius, unit: cm}
  V: {about: the volume, unit: cm^3}
  h: {about: the height, unit: cm}
  S: {about: the surface area, unit: cm^2}
given: {r: 3.7 cm, V: 420 cm^3}
find: S
formulas:
  volume: V = pi*r^2*h
  surface: S = 2*pi*r^2 + 2*pi*r*h
