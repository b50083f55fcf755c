statement: A candle 3 cm high stands 20 cm from a converging lens of focal length 12 cm. Find the image distance and the size of the image.
quantities:
  f: {about: the focal length, unit: cm}
  d_o: {about: the object distance, unit: cm}
  d_i: {about: the image distance, unit: cm}
  h_o: {about: the object height, unit: cm}
  h_i: {about: the image height, unit: cm}
given: {f: 12, d_o: 20, h_o: 3}
find: [d_i, h_i]
formulas:
  lens: 1/f = 1/d_o + 1/d_i
  size: h_i/h_o = d_i/d_o
