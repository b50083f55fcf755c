score.total: "Оценка — {{.share}}: {{.reasons}}."
score.working: "{{.share}} из {{.most}} за решение"
score.working-revealed: "{{.share}} из {{.most}} за решение (часть его раскрыла подсказка)"
score.follow-through: "{{.share}} за верные действия после ошибки"
score.answer: "{{.share}} из {{.most}} за ответ"
score.answer-bare: "{{.share}} из {{.most}} за ответ (с собственным решением он стоит больше)"
score.answer-revealed: "{{.share}} из {{.most}} за ответ (его раскрыла подсказка)"
score.hints: минус {{.share}} за {{.count}} {{.count|подсказку|подсказки|подсказок}}
score.right: ответ верный
score.partly-right: верно заполнена часть пропусков
score.not-right: верного ответа пока нет
score.given-away: то, что раскрыла подсказка, стоит меньше
score.part: "{{.share}} за пункт {{.label}}"
score.errors: минус {{.share}} за {{.count}} {{.count|неверную строку|неверные строки|неверных строк}} (из них {{.free}} без штрафа)
