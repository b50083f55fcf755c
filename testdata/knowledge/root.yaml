title: A stated equation with a domain
quantities: {x: }
find: x
stated: sqrt(2x - 3) = x - 3
