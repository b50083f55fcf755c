assigned.new: Новое задание
assigned.editing: Изменение задания
assigned.create: Выдать классу
assigned.save: Сохранить
assigned.cancel: Отмена
assigned.about: Описание
assigned.title: Название
assigned.instructions: Указания
assigned.instructions-help: Необязательно. Ученики увидят их над задачами. Можно использовать Markdown и $формулы$.
assigned.problems: Задачи
assigned.choose: Отметьте задачи из своей библиотеки или из банка. Каждая стоит 1 балл; чтобы изменить баллы или порядок, добавьте их в список.
assigned.your-library: Ваша библиотека
assigned.add: Добавить отмеченные в список
assigned.gone: Задача, которой больше нет
assigned.public: "Формулы встроенного банка открыты: любой может установить steptrace и решить его задачи с любыми числами. Для важной контрольной составьте свои."
assigned.endless: "У этого задания нет срока сдачи. Чтобы тренировка не выдала ответы, для всех на этом сервере закрыты задачи: {{.problems}}. Они откроются, когда истечёт срок или класс отправят в архив."
assigned.set-due: Задать срок
assigned.fixed: Числа у всех одинаковые
assigned.newer: В библиотеке есть новая версия
assigned.points: Баллы
assigned.worth: "{{.points}} {{.points|балл|балла|баллов}}"
assigned.move-up: Поднять задачу {{.count}}
assigned.remove: Убрать задачу {{.count}}
assigned.times: Сроки
assigned.zone: "По часовому поясу класса: {{.zone}}."
assigned.opens: Начало
assigned.opens-help: Оставьте пустым, чтобы открыть сразу.
assigned.due: Срок сдачи
assigned.due-help: После него работу изменить нельзя, если не разрешён приём после срока. Оставьте пустым, если срока нет.
assigned.due-at: Сдать до {{.time}}
assigned.no-due: Без срока
assigned.your-due: Ваш личный срок
assigned.class-due: Срок для класса
assigned.own-due: Срок для этого ученика
assigned.rules: Правила
assigned.hints: Подсказки
assigned.allow-hints: Разрешить подсказки
assigned.hints-help: По умолчанию шаг, раскрытый подсказкой, баллов не приносит.
assigned.exam: Экзамен
assigned.exam-help: Без подсказок; проверка, прогресс и оценки скрыты, пока время не выйдет у всех.
assigned.exam-rules: "Это экзамен: каждый шаг сразу сохраняется, а проверку и оценку вы увидите после его окончания."
assigned.results-at: Результаты откроются {{.time}}.
assigned.over: Задание закрыто. Ваша работа сохранена, изменить её уже нельзя.
assigned.to-assignment: Вернуться к заданию
assigned.scoring: Оценивание
assigned.own-scoring: Своё правило оценивания
assigned.scoring-help: Иначе у каждой задачи действует её собственное. Когда ученики приступят, изменить его будет нельзя.
assigned.each-problems: По правилу каждой задачи
assigned.share: "{{.what}}: {{.value}}"
assigned.share-answer: За ответ, % оценки
assigned.share-bare: За ответ без решения, % от этого
assigned.share-follow: За формулу, применённую после ошибки, %
assigned.share-revealed: За раскрытое подсказкой, %
assigned.share-hint: Штраф за подсказку, % оценки
assigned.yes: Да
assigned.no: Нет
assigned.out-of: "{{.part}} из {{.whole}}"
assigned.percent: "{{.value}}%"
assigned.upcoming: Ещё не открыто
assigned.open: Открыто
assigned.closed: Закрыто
assigned.my-work: Мои задания
assigned.no-work: Заданий пока нет
assigned.no-work-help: Здесь появятся задания от учителя. А пока можно потренироваться.
assigned.practise: Тренироваться
assigned.mark: Оценка
assigned.marks: Оценки
assigned.after-exam: После экзамена
assigned.not-started: Не начато
assigned.started: Начато
assigned.solved: Решено
assigned.by-hand: Поставил учитель
assigned.held: Минимум, назначенный учителем
assigned.teacher-says: "Учитель:"
assigned.come-back: Задачи появятся здесь, когда задание откроется.
assigned.none: Заданий пока нет
assigned.none-help: Выберите задачи из банка или своей библиотеки, и каждый ученик получит свои числа.
assigned.have-started: Приступили
assigned.mean: Средняя оценка
assigned.report: Отчёт
assigned.edit: Изменить
assigned.history: История
assigned.changed: Задача изменилась в библиотеке. До перепроверки у класса остаётся прежняя версия.
assigned.behind: Работы некоторых учеников по-прежнему проверяются по старой версии.
assigned.still-writing: "Результаты скрыты от всех до конца последнего продления: {{.time}}."
assigned.release: Открыть результаты
assigned.release-title: Открыть результаты сейчас?
assigned.release-warning: Все, у кого время вышло, увидят проверку и оценки за «{{.title}}» и смогут рассказать о них тем, кто ещё пишет. Ученики с продлением ничего не увидят до своего срока.
assigned.delete: Удалить задание
assigned.delete-title: Удалить задание?
assigned.delete-warning: Задание «{{.title}}» будет удалено вместе с работами учеников, оценками и историей. Отменить это нельзя.
assigned.student: Ученик
assigned.students-help: Выберите ученика, чтобы поставить оценку вручную или продлить срок.
assigned.no-students: В этом классе пока никого нет.
assigned.invite: Пригласить учеников
assigned.extension: Продление
assigned.extend: Продлить
assigned.withdraw: Отменить продление
assigned.exam-extension: Результаты всего класса будут ждать этого ученика, если вы не откроете их сами. Уже открытые результаты снова скроются, но их могли увидеть.
assigned.saved: Сохранено.
assigned.engine-gives: "Автоматическая оценка: {{.mark}}."
assigned.see-working: Посмотреть решение
assigned.your-mark: Ваша оценка (из {{.points}})
assigned.your-mark-help: Оставьте пустым, чтобы действовала автоматическая.
assigned.comment: Комментарий для ученика
assigned.save-mark: Сохранить оценку
assigned.save-step: Сохранить
assigned.inherited: "Проверка обновилась. У {{.count}} {{.count|работы, проверенной|работ, проверенных|работ, проверенных}} раньше, вердикты и оценки сохранятся до перепроверки."
assigned.reopen: Открыть экзамен заново
assigned.hold: Придержать результаты
assigned.hold-help: Проверка и оценки за экзамен скрыты, пока вы сами их не откроете.
assigned.holding: Экзамен закончился, а результаты пока скрыты от учеников.
assigned.results-held: Результаты откроет учитель.
assigned.missed: Задача не открыта до конца экзамена
assigned.has-seen: Этот ученик уже писал экзамен и видит результаты. Получив ещё время, он сможет исправить работу.
assigned.share-error: Штраф за каждую следующую неверную строку, % за решение
assigned.free-errors: Неверных строк без штрафа
assigned.lenient: Задание выдано до того, как появился штраф за неверные строки, поэтому его здесь нет.
assigned.without-draft: "{{.title}} (без последних изменений: в них есть ошибки)"
assigned.until-mastered: Тренировка до освоения
assigned.secrets: Как сохранить ответы в тайне
