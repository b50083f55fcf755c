task: solve 2(x - 4) <= 5x + 1
