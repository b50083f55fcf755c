title: Drill
parts:
  - task: expand (x + 2)(x - 3)
  - task: solve 3(x - 2) = 5x + 4
