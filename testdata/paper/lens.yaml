title: The image in a lens
statement: A candle stands {{d}} from a converging lens of focal length {{F}}. How far from the lens is its image, and how many times is it magnified?
quantities:
  d: {about: the distance of the object, unit: cm}
  F: {about: the focal length, unit: cm}
  b: {about: the distance of the image, unit: cm}
  k: {about: the magnification, unit: 1}
given: {d: 21 cm, F: 15 cm}
find: [b, k]
formulas:
  lens: 1/F = 1/d + 1/b
  magnification: k = b/d
