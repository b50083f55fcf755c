statement: Find every exact solution.
task: solve 6 sin^2 x + 5 sin x + 1 = 0 where 0 <= x < 2pi
