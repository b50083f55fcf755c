title: Gram–Schmidt, and a projection
task: find an orthonormal basis of the span of v_1, v_2 and the projection of b on it
given:
  v_1: [1, -1, 1, 1]
  v_2: [3, -1, 1, 3]
  b: [5, 2, 3, 6]
