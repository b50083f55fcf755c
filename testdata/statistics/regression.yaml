statement: Fit a line $y = a + bx$ to $x$ = {{x}} and $y$ = {{y}}.
quantities: {x: , y: , a: the intercept, b: the slope}
given: {x: [2, 4, 5, 7, 9, 12], y: [11, 15, 19, 22, 30, 35]}
find: [a, b]
formulas:
  slope: b = (nΣxy - ΣxΣy)/(nΣx^2 - (Σx)^2)
  intercept: a = ybar - b xbar
