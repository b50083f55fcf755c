hint.formula: "Запишите формулу: {{.formula}}"
