title: {en: Factorising $x^2 - 1$, ru: Разложение $x^2 - 1$ на множители}
topic: algebra
statement: Write this as a product.
answer: {formula: (x+1)(x-1), form: factored, from: x^2 - 1}
