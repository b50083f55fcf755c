picture: {svg: '<svg><circle r="1"/></svg>', alt: A circle}
answer:
  formula: (x+1)(x-1)
  form: [factored]
  digits: 3
  from: x^2-1
  wrong: [{formula: (x-1)^2, message: Mind the signs.}]
  hints: It is a difference of squares.
