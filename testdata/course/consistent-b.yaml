title: When a system can be solved
task: find the condition for consistency of 2x_1 - 6x_2 = b_1, -3x_1 + 9x_2 = b_2
