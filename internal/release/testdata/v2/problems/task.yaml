task: solve a(x - 2) = b
given:
  a: {from: 2, to: 9}
  b: {one_of: [12, 24, 36]}
hints: [What is the bracket multiplied by?]
