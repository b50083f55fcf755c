grade.seed: "{{.path}}:{{.line}}: номер варианта слишком велик."
grade.too-long: "{{.path}}: в решении может быть не больше {{.limit}} {{.limit|строки|строк|строк}}, а в этом файле их больше."
grade.no-papers: Там нет файлов с решениями.
grade.marked: "Проверено: {{.marked}} из {{.all}}."
grade.mean: "Средняя оценка: {{.score}}."
grade.student: Ученик
grade.solved: Решена
grade.steps: Шагов
grade.incorrect: Неверных
grade.doubtful: Спорных
grade.unread: Неясных
grade.hints: Подсказок
grade.variant: Вариант
grade.comment: Пояснение
grade.file: Файл
grade.yes: да
grade.no: нет
