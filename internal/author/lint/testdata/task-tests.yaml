task: solve 3(x - 2) = 5x + 4
tests:
  - steps:
      - 3x - 6 = 5x + 4 => correct expand progress>0 progress<1 score<=0.5
      - 3x - 6 = 5x + 4 => correct factor # fault:saved-test
      - -2x = 10 => correct score>=0.95 # fault:saved-test
      - x = -5 => correct solved score>=0.95
