statement: A stall's profit on $x$ items is $-x^2 + 110x - 2400$. For which $x$ is it above zero?
task: solve -x^2 + 110x - 2400 > 0
