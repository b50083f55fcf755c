statement: Eliminate t from x = 2t + 1 and y = 5t - 3.
quantities: {x: , t: , y: }
given: {x: any}
find: y
stated: [x = 2t + 1, y = 5t - 3]
