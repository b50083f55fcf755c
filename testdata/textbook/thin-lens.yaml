title: A converging lens
statement: An object {{h_o}} tall is {{u}} from a lens of power {{D}}. Find the image's distance and height.
quantities:
  D: {about: power, unit: 1/m}
  f: {about: focal length, unit: cm}
  u: {about: object distance, unit: cm}
  v: {about: image distance, unit: cm}
  M: {about: magnification, unit: "1"}
  h_o: {about: object height, unit: cm}
  h_i: {about: image height, unit: cm}
given: {D: 8, u: 20 cm, h_o: 2.7 cm}
find: [v, h_i]
formulas:
  power: "D = 1/f"
  lens: "1/f = 1/u + 1/v"
  mag: "M = v/u"
  height: "h_i = M*h_o"
