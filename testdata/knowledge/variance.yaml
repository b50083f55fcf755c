title: The variance is stationary in the mean, through its deviations
quantities: {x_1: , x_2: , x_3: , m: , d: {components: [d_1, d_2, d_3]}, V: }
given: {x_1: 3, x_2: 7, x_3: 14}
find: V
formulas:
  mean: m = (x_1 + x_2 + x_3)/3
  deviations: d = [x_1 - m; x_2 - m; x_3 - m]
  variance: V = (d_1^2 + d_2^2 + d_3^2)/3
