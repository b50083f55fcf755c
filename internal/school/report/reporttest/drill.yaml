title: {en: Drill, ru: Тренировка}
parts:
  - task: solve 3(x - 2) = 5x + 4
  - task: solve sqrt(y + 7) = y - 5
