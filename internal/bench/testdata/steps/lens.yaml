title: A thin lens
statement: Find the magnification $k$.
quantities:
  u: {about: the distance to the object, unit: cm}
  f: {about: the focal length, unit: cm}
  v: {about: the distance to the image, unit: cm}
  k: {about: the magnification, unit: 1}
given: {u: 35 cm, f: 15 cm}
find: k
formulas:
  lens: 1/f = 1/u + 1/v
  magnification: k = v/u
