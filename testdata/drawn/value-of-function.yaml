quantities: {H: {of: x, is: 3 + 2x - 0.1x^2}}
given: {a: 10}
find: Y
formulas: {height: Y = H(a)}
statement: A ball is at height $H(x) = {{H}}$. How high is it at $x = {{a}}$?
