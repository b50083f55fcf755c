title: Three equations
quantities: {x: , y: , z: }
find: [x, y, z]
stated: [x + y + z = 6, 2x - y + z = 3, x + 2y - z = 2]
