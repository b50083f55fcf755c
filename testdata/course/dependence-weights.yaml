title: Weights of a dependence
task: find the weights of a linear dependence among v_1, v_2, v_3
given:
  v_1: [1, 1, 2]
  v_2: [0, 1, 3]
  v_3: [2, 5, 13]
