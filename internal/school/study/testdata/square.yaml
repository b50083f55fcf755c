title: A square
statement: Multiply out $(x+3)^2$.
answer: {formula: x^2 + 6x + 9, form: expanded}
