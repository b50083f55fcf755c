title: A power of two
quantities: {x: }
find: x
stated: 3*2^x + 1 = 25
