statement: Each day a matrix moves the bicycles between two stands. It keeps $v_1 = {{v_1}}$ and halves $v_2 = {{v_2}}$. Write $x_1 = {{x_1}}$ as $c_1 v_1 + c_2 v_2$, and find $x_2$ and $x_3$.
quantities: {v_1: , v_2: , x_1: , x_2: {components: [p, q]}, x_3: {components: [r, s]}, c_1: , c_2: }
given: {v_1: [3, 2], v_2: [-1, 1], x_1: [400, 600]}
find: [c_1, c_2, x_2, x_3]
formulas:
  weights: x_1 = c_1 v_1 + c_2 v_2
  second: x_2 = c_1 v_1 + 0.5 c_2 v_2
  third: x_3 = c_1 v_1 + 0.5^2 c_2 v_2
