task: solve sqrt(x + 7) = x - 5
