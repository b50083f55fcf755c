statement: Eliminate t from x = 2t + 1 and y = t^2 - 3.
quantities: {x: , t: , y: }
given: {x: any}
find: y
stated: [x = 2t + 1, y = t^2 - 3]
