parts:
  - task: evaluate det([-1, 2, k; 3, 1, 0; 1, 1, 2])
  - {ask: For which k are the columns independent?, task: 'find k so that [-1, 2, k; 3, 1, 0; 1, 1, 2] is invertible'}
