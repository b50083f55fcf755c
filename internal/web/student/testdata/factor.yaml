title: A difference of squares
topic: algebra
statement: Write this as a product.
answer: {formula: (x+1)(x-1), form: factored, from: x^2 - 1}
