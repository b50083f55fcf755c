title: A modulus
quantities: {x_1: , x_2: }
find: [x_1, x_2]
interchangeable: [[x_1, x_2]]
stated: abs(2x - 5) = 19
