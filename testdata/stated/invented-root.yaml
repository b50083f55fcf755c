title: A third root
quantities: {x_1: , x_2: }
find: [x_1, x_2]
interchangeable: [[x_1, x_2]]
stated: x^2 - 5x + 6 = 0
