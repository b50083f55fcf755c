title: Three forces on a crate
statement: "Forces F_1 = {{F_1}}, F_2 = {{F_2}} and F_3 = {{F_3}} act on a {{m}} crate. Find the acceleration a and its size a_0."
quantities:
  "F_1": {about: "the quantity F_1", unit: "N", components: [X_1, Y_1]}
  "F_2": {about: "the quantity F_2", unit: "N", components: [X_2, Y_2]}
  "F_3": {about: "the quantity F_3", unit: "N", components: [X_3, Y_3]}
  "F": {about: "the quantity F", unit: "N", components: [F_x, F_y]}
  "a": {about: "the quantity a", unit: "m/s^2", components: [a_x, a_y]}
  "m": {about: "the quantity m", unit: "kg"}
  "a_0": {about: "the quantity a_0", unit: "m/s^2"}
given: {F_1: [19, 0], F_2: [-4, 27], F_3: [9, -17], m: 4}
find: [a, a_0]
formulas:
  sum: "F = F_1 + F_2 + F_3"
  newton: "F = m*a"
  size: "a_0 = sqrt(a_x^2 + a_y^2)"
