title: The height of an image
statement: A lens magnifies {{Gamma}} times. How tall is the image of an object {{h}} tall?
quantities:
  h: {about: the object's height, unit: mm}
  H: {about: the image's height, unit: mm}
  Gamma: the magnification
given: {h: 7, Gamma: 2.4}
find: H
formulas: {height: Gamma = H/h}
