solve.statement: Условие
solve.marks: "Баллы: {{.earned}} из {{.marks}}"
solve.another-variant: Другой вариант
solve.start-again: Решить заново
solve.other-variant: Вы уже перешли к другому варианту этой задачи, поэтому запись не сохранена. Обновите страницу, чтобы его увидеть.
solve.working: Ваше решение
solve.answer: Ваш ответ
solve.progress: Прогресс
solve.correct: Верно
solve.unsupported: Нужно обоснование
solve.suspicious: Сомнительно
solve.incorrect: Неверно
solve.invalid: Не удалось прочитать
solve.withheld: Сохранено
solve.formulas-used: Использованные формулы
solve.edit: "Изменить шаг {{.number}}"
solve.withdraw: "Убрать шаг {{.number}}"
solve.checking: Проверяем…
solve.news: "Шаг {{.number}}: {{.verdict}}."
solve.news-progress: "Прогресс: {{.progress}}."
solve.news-score: "Оценка: {{.score}}."
solve.withdrawn: Шаг убран, а следующие за ним проверены заново.
solve.next-step: Следующий шаг
solve.type-answer: Ответ
solve.type-blanks: Пропуски по порядку, через «;»
solve.editing: Правка шага
solve.cancel: Отменить
solve.check: Проверить
solve.way-to-type: Способ ввода
solve.text: Текст
solve.visual: Редактор
solve.keys: Имена и знаки
solve.keyboard: Символы
solve.preview-invitation: Введите строку и нажмите Enter. Здесь будет видно, как она прочитана.
solve.read-as: Прочитано как
solve.offline: "Пока не сохранено: нет связи с сервером. Не закрывайте страницу и продолжайте. Строки отправятся, как только связь появится."
solve.refused: Запись не сохранена. Обновите страницу и попробуйте ещё раз.
solve.no-editor: Не удалось загрузить редактор формул. Пока вводите текстом или обновите страницу.
solve.hint: Подсказка
solve.plan: План
solve.hints: Полученные подсказки
solve.use-hint: Вставить в строку
solve.notation: Обозначения
solve.tap-to-insert: Нажмите на имя, чтобы вставить его.
solve.symbol: Знак
solve.to-type: Ввод
solve.meaning: Смысл
solve.to-get: Получится
solve.sought: найти
solve.rules: Как записывать
solve.rule-equation: Шаг — это равенство в обозначениях из таблицы.
solve.rule-order: Решайте любым способом и в любом порядке. Записывайте формулы, которыми пользуетесь, а в конце — искомое значение.
solve.rule-chain: "Можно писать цепочки: y = 2*3 = 6. Строка, которая начинается с =, продолжает предыдущую."
solve.rule-let: "Можно писать свои обозначения и пояснения: u = 12 м/с, P = mg, значит, v = 4 м/с. В ответе будет сказано, как понята буква."
solve.rule-blanks: Чтобы заполнить один пропуск, укажите его номер, например ?2 = 5.
solve.rule-latex: Подойдут запись как на калькуляторе, LaTeX и знаки вроде √ и ². Десятичная запятая — тоже.
solve.solved: Задача решена
solve.score: "Оценка:"
solve.route: Ваш путь к ответу
solve.more: Другие задачи
solve.withdrawn-steps: Убранные шаги
solve.restore: Вернуть
solve.other-attempts: Другие ваши попытки
solve.attempt: Попытка {{.number}}
solve.hint-costs: Каждая новая подсказка или план снижает результат на {{.share}}.
solve.reveal-earns-less: Следующая подсказка покажет шаг целиком. За него тогда дадут только {{.share}} баллов.
solve.reveal-earns-nothing: Следующая подсказка покажет шаг целиком. Баллов за него тогда не дадут.
