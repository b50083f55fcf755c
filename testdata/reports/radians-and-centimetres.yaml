title: A sector
statement: "A sector has radius {{r}} and angle {{alpha}}. Find its perimeter P and area A (l is the arc)."
quantities:
  "r": {about: "the quantity r", unit: "cm"}
  "alpha": {about: "the quantity alpha", unit: "deg"}
  "l": {about: "the quantity l", unit: "cm"}
  "P": {about: "the quantity P", unit: "cm"}
  "A": {about: "the quantity A", unit: "cm^2"}
given: {r: 8 cm, alpha: 75 deg}
find: [P, A]
formulas:
  arc: "l = r*alpha"
  perimeter: "P = 2*r + l"
  area: "A = r^2*alpha/2"
  area_arc: "A = l*r/2"
