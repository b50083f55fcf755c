title: A painter on a plank
statement: "A uniform {{m}} plank of length {{L}} rests on its ends. A {{M}} painter stands {{x}} from end A. Find the reactions; g = {{g}}."
quantities:
  "m": {about: "the quantity m", unit: "kg"}
  "M": {about: "the quantity M", unit: "kg"}
  "L": {about: "the quantity L", unit: "m"}
  "x": {about: "the quantity x", unit: "m"}
  "g": {about: "the quantity g", unit: "m/s^2"}
  "W_1": {about: "the quantity W_1", unit: "N"}
  "W_2": {about: "the quantity W_2", unit: "N"}
  "R_A": {about: "the quantity R_A", unit: "N"}
  "R_B": {about: "the quantity R_B", unit: "N"}
given: {m: 12, M: 60, L: 5, x: 1.5, g: 9.8}
find: [R_A, R_B]
formulas:
  plank: "W_1 = m*g"
  painter: "W_2 = M*g"
  forces: "R_A + R_B = W_1 + W_2"
  about_a: "R_B*L = W_1*L/2 + W_2*x"
  about_b: "R_A*L = W_1*L/2 + W_2*(L - x)"
