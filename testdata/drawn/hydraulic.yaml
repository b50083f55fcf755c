statement: A hydraulic press multiplies a force by {{k}}. Find the ratio of the diameters of its cylinders.
quantities:
  k: {about: the factor}
  r: {where: r > 0}
given:
  k: 64
find: r
formulas:
  f1: r^2 = k
