report.none: Такого отчёта нет, или он о классе, который вы не ведёте.
report.title: "{{.what}} · {{.of}}"
report.reports: Отчёты
report.marks: Баллы
report.grades: Оценки
report.details: Подробно
report.stuck: Где застряли
report.errors: Частые ошибки
report.doubts: Стоит посмотреть
report.assignment: Задание
report.to-assignment: Открыть задание
report.to-assignments: К заданиям
report.to-disputes: "{{.count}}: открыть апелляции"
report.download: Скачать баллы в формате
report.problems: Задачи
report.all-problems: Все задачи
report.n-of: "{{.count}} из {{.total}}"
report.more: Ещё {{.count}}
report.live: Обновляется
report.paused: На паузе
report.offline: Нет связи. Пробуем снова…
report.refused: Обновление остановлено. Перезагрузите страницу.
report.pause: Пауза
report.resume: Продолжить
report.no-students: В этом классе пока нет учеников
report.no-students-next: Поделитесь кодом класса или загрузите список, и здесь появятся их баллы.
report.add-students: Добавить учеников
report.no-problems: В этом задании пока нет задач
report.no-assignments: Ни одно задание ещё не открыто
report.no-assignments-next: Когда задание откроется, здесь появится его столбец.
report.grid-intro: Выберите балл, чтобы посмотреть ход решения, или задачу, чтобы узнать, где застрял класс.
report.grades-intro: Выберите задание, чтобы открыть отчёт, или сумму, чтобы увидеть баллы ученика.
report.grid-caption: Баллы по ученикам и задачам
report.grades-caption: Баллы по ученикам и заданиям
report.have-started: Приступили
report.have-finished: Решили всё
report.average: Среднее у начавших
report.await-decision: Ждут вашего решения
report.legend: Обозначения
report.worth: из {{.points}}
report.student: Ученик
report.login: Логин
report.problem: Задача
report.mark: Баллы
report.total: Итого
report.out-of: Максимум
report.percent: Процент
report.engine-percent: Автоматическая оценка, %
report.progress-percent: Продвижение, %
report.state: Состояние
report.notes: Примечания
report.comment: Ваш комментарий
report.solved: решено
report.started: в работе
report.not-started: не начато
report.provisional: предварительно
report.manual: выставлено вручную
report.held: минимум после перепроверки или апелляции
report.stuck-intro: Ученик, у которого ещё нет ответа, учтён у каждой формулы и каждого действия, которые могут стать следующими в его способе решения.
report.stuck-count: "застряли: {{.count}}"
report.no-graph: В этой задаче нет формул, поэтому нет и графа. Здесь перечислены те, кто ещё решает.
report.by-formula: Ученики по формулам
report.formula: Формула
report.stuck-here: Застряли
report.have-shown: Записали
report.had-hints: Брали подсказку
report.who-is-stuck: Кто застрял
report.finishing: Ответ
report.finishing-about: все формулы уже записаны
report.errors-intro: Здесь учтена каждая неверная строка, даже исправленная потом. Строки, которые лишь продолжают прежнюю ошибку, не считаются. Выберите имя, чтобы увидеть строку в решении.
report.doubts-intro: "Эти шаги верны, но сами по себе баллов не принесли. Об ученике это ещё ничего не говорит: возможно, он считал на бумаге или нашёл способ, которого нет в задаче. Посмотрите решение или спросите его."
report.no-errors: Ошибок пока нет
report.no-doubts: Шагов, которые стоит посмотреть, нет
report.come-back: Страница будет заполняться по мере работы класса.
report.students-of: "{{.count}} из {{.total}} {{.total|ученика|учеников|учеников}}"
report.solved-in-full: в итоге решено
report.was-edited: изменено
report.was-withdrawn: убрано
report.about-mistake: Известная ошибка этой задачи. Так её объясняют ученикам.
report.code-sign: Неверный знак
report.code-factor: Пропущенный, лишний или неверный множитель
report.code-power: Неверная степень или перевёрнутая дробь
report.code-swapped-name: Одна величина вместо другой
report.code-swapped-function: Одна функция вместо другой
report.code-missing-term: Пропущенное слагаемое
report.code-degrees: Перепутаны градусы и радианы
report.code-unit: Единицы не переведены или неверны
report.code-rounding: Округление
report.code-arithmetic: Ошибка в вычислениях
report.code-undefined: Выражение не имеет смысла
report.code-dimensions: Не сходятся размерности
report.code-rejected-root: Корень, не подходящий по условию
report.code-inequality: Неравенство неверно или записано раньше, чем найдена величина
report.code-incomplete: Найдены не все ответы
report.code-false-link: Верный ответ в неверной цепочке равенств
report.code-false: Неверно, и одной опиской этого не объяснить
report.about-false: Если среди них много похожих, а в задаче есть формулы, добавьте в неё известную ошибку.
report.code-unreadable: Строки, которые не удалось прочитать
report.about-unreadable: Баллы за них не снимаются, но, возможно, стоит напомнить правила записи.
report.code-accident: Верно, но не следует из формул задачи
report.about-accident: Это может быть совпадение чисел, а может быть верный способ, которого нет в задаче. Если способ верен, добавьте его формулу.
report.code-undecided: Шаг слишком велик для проверки
report.about-undecided: Программа не смогла определить, из каких формул он получен, а в задании на преобразования — верен ли он.
report.code-assumed: Значение, которого нет в условии
report.about-assumed: Ученик сам выбрал число для величины, которая не задана.
report.code-bare-value: Верное значение без вывода
report.about-bare-value: К нему не ведёт ни одна из предыдущих строк. Возможно, оно получено в уме или на бумаге.
report.code-fitted: Верно, но неясно, откуда взялось число
report.about-fitted: Возможно, часть шагов сделана на черновике.
report.code-form: Верно, но не в требуемом виде
report.code-copy: Повтор условия
report.code-other: Прочее
report.all-marks: Баллы за это задание
report.working: Решение
report.first: В начало
report.back: На одно событие назад
report.forward: На одно событие вперёд
report.last: В конец
report.exam: Это контрольная, поэтому во время работы ученик не видел проверки.
report.no-steps: На этот момент не записано ни одного шага.
report.reason: "Причина:"
report.reasons-note: "Ученикам причины не показываются: они могут выдать ответ."
report.by-dispute: засчитано по апелляции
report.timeline: Ход работы
report.mark-now: Текущий балл
report.automatic: "Автоматическая оценка: {{.points}}."
report.event-open: Задача открыта
report.event-submit: Записан шаг {{.number}}
report.event-edit: Изменён шаг {{.number}}
report.event-withdraw: Убран шаг {{.number}}
report.event-hint: Взята подсказка
report.event-plan: Запрошен план
report.event-allow: Шаг {{.number}} засчитан по апелляции
report.event-disallow: Шаг {{.number}} больше не засчитан по апелляции
report.event-rejudge: Решение перепроверено
report.after-seconds: "+{{.count}} с"
report.after-minutes: "+{{.count}} мин"
report.after-hours: "+{{.count}} ч"
report.after-days: "+{{.count}} дн."
report.by-move: Ученики по действиям
report.move: Действие
report.have-made: Выполнили
report.no-move: программа не знает, как продолжить
report.code-lost-root: Потеря решений
report.code-extra-root: Постороннее решение
report.code-leap: Верно, но пропущены промежуточные строки
report.about-leap: Строка слишком далека от всех предыдущих. Возможно, часть шагов сделана в уме или на черновике.
report.guessing: "Многие строки здесь неверны или только пробуют значения: {{.blind}} из {{.lines}}. Так бывает и при угадывании, и когда ученик не знает, как быть. Возможно, стоит его расспросить."
report.event-restore: Шаг {{.number}} возвращён
