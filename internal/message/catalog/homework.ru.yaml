homework.take-late: Принимать работу после срока
homework.late-until: Поздняя сдача до
homework.penalty: Штраф за опоздание
homework.penalty-field: Штраф, %
homework.penalty-help: Вычитается только из набранного после срока. Поздняя работа не снижает оценку, если это не контрольная.
homework.penalty-column: Штраф за опоздание, баллы
homework.of-gain: "{{.percent}}% от набранного после срока"
homework.no-late-end: Укажите, до какого времени принимается работа.
homework.late-too-early: Чтобы принимать работу после срока, задайте срок сдачи, а окончание приёма — позже него.
homework.bad-penalty: Штраф должен быть числом от 0 до 100.
homework.overdue: Приём после срока
homework.late: После срока
homework.late-by: "После срока: −{{.points}}"
homework.late-sign: после срока
homework.late-note: после срока, потеряно {{.percent}}% баллов задачи
homework.late-now: Срок сдачи прошёл. Работать можно до {{.time}}, но из всего, что вы наберёте теперь, вычитается {{.percent}}%.
homework.late-keeps: Набранное в срок сохраняется.
homework.late-exam: На экзамене засчитывается последний ответ, поэтому исправление может и снизить оценку.
homework.late-now-free: Срок сдачи прошёл. Работать можно до {{.time}} без штрафа, но учитель увидит, что работа сделана после срока.
homework.late-sum: "Набрано в срок: {{.before}}{{.unit}}. После срока: {{.gain}}{{.unit}}, из них штраф — {{.cost}}{{.unit}}. Итого {{.mark}}{{.unit}}."
homework.late-cost: Штраф за опоздание — {{.cost}}{{.unit}}.
homework.late-kept: "Остаётся набранное в срок, {{.before}}{{.unit}}: поздняя работа оценку не снижает."
homework.extension-forgives: Продление снимает штраф и с уже сделанной работы, если она уложилась в новый срок.
homework.pool: Выдать каждому только часть задач
homework.draw: Сколько задач достаётся каждому
homework.draw-help: Они выбираются случайно из тех задач списка, которые не отмечены «для всех». Баллы у этих задач должны быть одинаковыми.
homework.for-all: Для всех
homework.pooled: По жребию
homework.draws: Каждому достаётся по жребию {{.count}} {{.count|задача|задачи|задач}}.
homework.bad-draw: "Число задач должно быть целым, не меньше 1 и не больше, чем участвует в жребии: {{.count}}."
homework.uneven-pool: Дайте всем задачам жребия одинаковые баллы, чтобы сумма у всех была одна. Или отметьте отличающуюся задачу «Для всех».
homework.draw-too-few: Один из учеников уже решал больше задач жребия, чем {{.count}}, и потерял бы оценку. Увеличьте число или оставьте набор прежним.
homework.not-set: Этой задачи нет среди выданных.
homework.unset: не выдана
homework.redrawn: Выданные задачи
homework.limit: Время на работу
homework.limit-field: Время на работу, минут
homework.limit-help: Отсчёт идёт с нажатия «Начать»; до этого задачи скрыты. Оставьте пустым, если ограничения нет.
homework.bad-minutes: Укажите целое число минут, не больше {{.limit}}.
homework.no-limit: В этом задании время не ограничено. Чтобы дать ученику больше времени, продлите срок.
homework.minutes: "{{.count}} {{.count|минута|минуты|минут}}"
homework.plus-minutes: "+{{.count}} мин"
homework.before-beginning: Задачи появятся, когда вы начнёте. Время на работу — {{.limit}}. Отсчёт нельзя приостановить, он идёт и при закрытой странице.
homework.cut-short: Экзамен закроется {{.time}}, поэтому времени у вас будет меньше.
homework.begin: Начать экзамен
homework.not-begun: Время на этот экзамен ограничено. Чтобы увидеть задачи, откройте его страницу и нажмите «Начать экзамен».
homework.time-left: "Осталось:"
homework.ends-at: "Окончание: {{.time}}"
homework.nearly-up: Меньше пяти минут.
homework.time-up: Время вышло. Отправленные шаги сохранены.
homework.class-limit: Для класса
homework.began: Начало работы
homework.stops: Окончание
homework.extra-field: Дополнительное время, минут
homework.extra-help: Добавляется ко времени ученика, даже если он уже пишет, и на столько же сдвигает его срок.
homework.save-extra: Сохранить время
homework.reset-clock: Разрешить начать заново
homework.clock-reset: Отсчёт сброшен
homework.as-student: Открыть как ученик
homework.previewing: Вы видите задание как ученик. Всё, что вы здесь делаете, не учитывается и не видно классу.
homework.leave-preview: Вернуться на страницу учителя
homework.preview-dispute: В режиме ученика оспорить шаг нельзя.
homework.copy: Копировать в класс
homework.copy-help: В копии те же задачи, баллы и правила. Числа у учеников будут свои. Работы, оценки и продления не копируются.
homework.copy-to: Класс
homework.copy-zone: Время ниже — по часовому поясу этого класса.
homework.same-class: "{{.class}} (тот же класс)"
homework.no-class: У вас нет действующего класса, куда можно скопировать задание
homework.sheets: Листы для печати
homework.sheets-help: У каждого ученика здесь те же задачи и числа, что и на экране. Если измените задачи, распечатайте листы заново.
homework.print: Печать
homework.sides: Что печатать
homework.side-problems: Листы
homework.side-answers: Ответы
homework.side-solutions: Решения
homework.key-to: "Ключ: {{.title}}"
homework.due-on: сдать до {{.time}}
homework.answer: "Ответ:"
homework.no-key: Программа не может решить эту задачу сама.
homework.undrawn: Эта задача никому не досталась
