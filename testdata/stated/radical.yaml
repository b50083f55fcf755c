title: A radical equation
quantities: {x: }
find: x
stated: sqrt(x + 7) = x - 5
