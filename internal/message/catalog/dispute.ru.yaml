dispute.provisional: Предварительно
dispute.answered: Учитель ответил
dispute.none: В ваших классах нет такой апелляции.
dispute.busy: Эту работу сейчас меняют в другом месте, поэтому ничего не сохранено. Попробуйте ещё раз чуть позже.
dispute.long-note: Здесь больше {{.limit}} знаков. Сократите, пожалуйста.
dispute.practice: В тренировке нет учителя, поэтому оспорить шаг нельзя.
dispute.exam: Оспорить шаг можно будет, когда откроются результаты экзамена.
dispute.archived: Ваши занятия в этом классе закончились, и оспорить шаг уже нельзя.
dispute.credited: Этот шаг уже засчитан.
dispute.lost-before: Учитель уже рассмотрел эту строку и не засчитал её.
dispute.full: В этом задании ответа ждут уже {{.limit}} ваши апелляции. Новую можно подать, когда учитель ответит на одну из них.
dispute.say-why: Напишите несколько слов, чтобы ученик понял, в чём ошибка.
dispute.decided-already: Решение уже принято — возможно, в другой вкладке или другим учителем.
dispute.no-formulas: В этой задаче нужен только ответ, и формул в ней нет.
dispute.not-your-problem: Эта задача хранится в библиотеке учителя, который вёл этот класс не всё время с создания задания, поэтому дополнить её отсюда нельзя.
dispute.title: Спорная строка
dispute.waiting: Ждут вашего решения
dispute.waiting-help: Строки с одним смыслом собраны вместе, как бы и в каком варианте они ни были записаны. Пока вы не решили, они засчитываются.
dispute.empty: Новых апелляций нет
dispute.empty-help: Когда ученик нажмёт у шага «Я думаю, это верно», шаг появится здесь и будет ждать вашего решения.
dispute.done-accepted: Принято. Шаг засчитан окончательно.
dispute.done-rejected: Отклонено. Шаг больше не засчитан, а рядом с ним показан ваш комментарий.
dispute.lately: Недавние решения
dispute.student: Ученик
dispute.line: Строка
dispute.decision: Решение
dispute.review: Рассмотреть
dispute.place: "{{.assignment}}: {{.problem}}"
dispute.count: "Апелляций: {{.count}}"
dispute.and-more: "{{.names}} и ещё {{.count}}"
dispute.bare-value: Верное значение {{.names}}, но без решения
dispute.not-tried: На других числах проверить нельзя
dispute.holds-generally: Верно и при других числах
dispute.holds-always: Верно во всех проверенных вариантах ({{.held}} из {{.tried}})
dispute.holds-sometimes: Верно только в {{.held}} из {{.tried}} проверенных вариантов
dispute.holds-by-accident: Верно только при числах ученика
dispute.holds-never: Неверно во всех проверенных вариантах
dispute.accepted: Принята
dispute.rejected: Отклонена
dispute.added-formula: Добавлена формула
dispute.added-mistake: Добавлена типичная ошибка
dispute.mark-by-hand: Изменить оценку ученика вручную
dispute.formulas: Формулы задачи
dispute.since-changed: "Ученик уже исправил или убрал эту строку, и она больше не засчитывается:"
dispute.alone: "Решить отдельно: {{.name}}"
dispute.student-says: Пояснение ученика
dispute.told: Что ответила проверка
dispute.reason: Почему шаг не засчитан
dispute.accept: Принять
dispute.accept-help: Строка будет окончательно засчитана тем, кто её оспорил. Задача не изменится.
dispute.reject: Отклонить
dispute.reject-help: Строка перестанет засчитываться, и снова оспорить её будет нельзя.
dispute.accept-instead: Всё-таки принять
dispute.reject-instead: Всё-таки отклонить
dispute.addition-stays: Новое решение не уберёт дополнение из задачи. Уберите его в редакторе и перепроверьте работы.
dispute.comment: В чём ошибка?
dispute.comment-optional: Комментарий (необязательно)
dispute.add-formula: Добавить в задачу как формулу
dispute.add-formula-help: Строка будет принята, и таким путём смогут решать все. Сначала формулу проверят на многих вариантах, а затем вы увидите, чьи оценки изменятся.
dispute.equation: Формула в обозначениях задачи
dispute.about: Название (необязательно)
dispute.about-help: Ученики увидят его рядом с шагом, где применена эта формула.
dispute.add-mistake: Добавить в задачу как типичную ошибку
dispute.add-mistake-help: Строка будет отклонена. После перепроверки ваше объяснение получит каждый, кто её напишет.
dispute.wrong-equation: Ошибочная формула
dispute.instead-of: Вместо какой формулы
dispute.mistake-message: Что сказать ученику
dispute.check-and-add: Проверить и добавить
dispute.raise: Я думаю, это верно
dispute.of-step: "(шаг {{.number}})"
dispute.note: Почему вы так думаете? (необязательно)
dispute.raise-help: "Шаг будет засчитан, пока учитель не примет решение. Осталось апелляций в этом задании: {{.left}}."
dispute.send: Отправить учителю
dispute.counted: Засчитано
dispute.for-now: Пока шаг засчитан. Окончательно решит учитель.
dispute.won: "Учитель согласен: шаг верный."
dispute.won-formula: Учитель согласен и добавил ваш способ в задачу.
dispute.lost: Учитель рассмотрел эту строку и не засчитал её.
dispute.your-note: "Ваше пояснение: {{.note}}"
dispute.still-waiting: Вы изменили эту строку, и она больше не засчитывается. Учитель всё равно ответит.
dispute.earlier: Строки, которые вы оспорили, а потом изменили
dispute.provisional-score: В оценке учтён спорный шаг, поэтому после решения учителя она может измениться.
dispute.loose: В задаче нет формулы для {{.name}}, поэтому проверить нельзя
dispute.vouch: Это настоящий закон, а не совпадение
dispute.vouch-help: Если формула верна только при постоянных данных задачи, нужно ваше подтверждение — проверка не отличит закон от случайного совпадения чисел.
