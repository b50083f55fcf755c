fill:
  template: (x+3)^2 = x^2 + ?1 x + ?2
  blanks:
    - 6
    - {formula: 9, form: expanded, digits: 1, from: 3^2, wrong: {formula: 6, message: Square it.}}
  hints: [Multiply out.]
