parts:
  - task: solve x = cos x # warning:hints
  - task: solve x = 3 # fault:finished
  - task: solve a x + 1 = 2x + b # warning:degenerate
  - task: solve x + b = x
given:
  a: {one_of: [2, 3]}
  b: {one_of: [5, 7]}
  K: 4 # warning:unused-quantity
