title: A quadratic with one root rejected
statement: "The width x of a plot satisfies x(x + p) = A with p = {{p}} and A = {{A}}. Find x and the perimeter P (y is the length, D the discriminant)."
quantities:
  "p": {about: "the quantity p"}
  "A": {about: "the quantity A"}
  "x": {about: "the quantity x", where: "x > 0"}
  "y": {about: "the quantity y"}
  "D": {about: "the quantity D"}
  "P": {about: "the quantity P"}
given: {p: 5, A: 126}
find: [x, P]
stated: ["x*(x + p) = A"]
formulas:
  discriminant: "D = p^2 + 4*A"
  root: "x = (-p + sqrt(D))/2"
  length: "y = x + p"
  perimeter: "P = 2*(x + y)"
