statistics.needs-lists: Здесь нужен список данных или несколько списков одной длины.
statistics.usage: "Числа здесь указываются иначе. Запишите так: {{.example}}."
statistics.bad-variable: "Запишите случайную величину так: X ~ N(mu, sigma), X ~ B(n, p), X ~ Po(lambda), T ~ t(df) или χ^2 ~ chi2(df)."
statistics.bad-count: "count задаёт весь список, например x: {count: 6, from: 1, to: 20}. Это целое число от 2 до {{.limit}}."
statistics.editor-random: Случайные величины
statistics.editor-random-help: Тогда в формулах и решениях можно писать P(X > 70). Несколько величин — через точку с запятой.
