solutions.short: Перечислить или сосчитать решения задачи и расписать одно из них
solutions.flag-count: вывести только число решений
solutions.flag-limit: сколько решений перечислить
solutions.flag-work: какое решение расписать
solutions.bad-number: --limit и --work принимают целое число от 1 до {{.most}}.
solutions.no-such: Решения {{.number}} нет, последнее имеет номер {{.count}}.
solutions.heading: Решения
solutions.more: "…и ещё {{.count}}."
solutions.lower-bound: Поиск остановлен досрочно, поэтому решений может быть больше.
solutions.worked: Решение {{.number}} по шагам
solutions.given: "Дано: {{.values}}"
solutions.answer: "Ответ: {{.values}}"
solutions.in-letters: "{{.name}}, выраженное через данные буквы"
solutions.none: "Тренажёр не знает, как довести это задание до конца. Проверять строки ученика он всё равно может."
