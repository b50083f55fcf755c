task: show (x + 1)^2 = x^2 + 1 # fault:unsolvable
