parts:
  - {task: expand (x + 1)^2, marks: 2, hints: [A square is a product.]}
  - task: solve (x + 1)^2 = 4
