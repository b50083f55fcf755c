title: A double root
quantities: {x: }
find: x
stated: (x - 3)^2 = 0
