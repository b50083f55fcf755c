editor.library: Библиотека
editor.new: Новая задача
editor.bank: Взять из банка
editor.bank-lead: Копию можно менять как угодно. Сами задачи банка и их формулы открыты всем для тренировки.
editor.copy: Скопировать
editor.import: Загрузить
editor.imported: Итоги загрузки
editor.files: Файлы
editor.files-help: "Выберите выгрузку Moodle XML или задачи, скачанные из такой же библиотеки: файлы .yaml или .json с рисунками либо архив .zip. Каждый вопрос или файл станет новой задачей, прежние не изменятся."
editor.refused: Не загружен
editor.known: Уже есть в библиотеке
editor.needs-mending: 'Черновик: нужны исправления'
editor.export: Скачать
editor.export-all: Скачать все
editor.download: Скачать
editor.empty: У вас пока нет своих задач
editor.empty-lead: Напишите текстовую задачу с решением или упражнение вроде «решите 2x + 1 = 7». Можно вставить целый лист упражнений, взять задачу из банка или загрузить вопросы из Moodle.
editor.archive: В архив
editor.unarchive: Вернуть
editor.archived: Архив
editor.draft: Черновик
editor.date-layout: '02.01.2006'
editor.problem: Задача
editor.problem-lead: То, что прочтёт ученик.
editor.kind: Что пишет ученик
editor.kind-working: Решение по шагам
editor.kind-answer: Только ответ
editor.kind-fill: Пропуски в формуле
editor.bilingual: На русском и английском
editor.in-english: '{{.label}} (англ.)'
editor.in-russian: '{{.label}} (рус.)'
editor.title: Название
editor.statement: Условие
editor.statement-help: 'Пишите {{.example}} там, где должно стоять значение данной величины v. Формулы заключайте в знаки доллара: $x^2$.'
editor.picture: Рисунок
editor.picture-help: По желанию. Файл SVG или PNG размером до 1 МБ.
editor.upload: Загрузить
editor.detach: Убрать рисунок
editor.choose-picture: Сначала выберите файл рисунка.
editor.alt: Что изображено на рисунке
editor.alt-help: Это описание услышит ученик, который не видит рисунка.
editor.formulas: Формулы
editor.formulas-lead: 'Законы, по которым решается задача: буквами и в любом порядке. Ученик может преобразовывать и объединять их как угодно, а название формулы увидит рядом со своим шагом.'
editor.formulas-lead-question: По желанию. По ним вычисляются величины, которые входят в ответ.
editor.formula-n: Формула {{.number}}
editor.formula-about: Как она называется
editor.weight: Вес
editor.weight-help: Сколько она значит по сравнению с другими формулами.
editor.id: Короткое имя
editor.id-help: По нему на формулу ссылаются тесты и типичные ошибки.
editor.add-formula: Добавить формулу
editor.stated-n: Уравнение из условия {{.number}}
editor.stated-help: Оно дано в условии, и за его переписывание баллов нет.
editor.add-stated: Добавить уравнение из условия
editor.undeclared: 'Ещё не объявлены:'
editor.declare-all: Объявить все
editor.hint-n: Подсказка {{.number}}
editor.hints-help: Начните с самой общей.
editor.add-hint: Добавить подсказку
editor.quantities: Величины
editor.quantities-lead: Обозначения, которыми может пользоваться ученик. По единицам, например м/с или кг, проверяется размерность формул.
editor.quantities-lead-question: По желанию. Объявите величины, значения которых у учеников разные.
editor.quantity-n: Величина {{.number}}
editor.name: Буква
editor.about: Описание
editor.unit: Единица
editor.where: Ограничение
editor.where-help: Помогает выбрать корень. Несколько — через точку с запятой.
editor.components: Компоненты
editor.components-help: 'Вектора: a_x, a_y. Матрицы: p, q; r, s.'
editor.aliases: Другие обозначения
editor.aliases-help: Ученик может писать любое из них. Через запятую.
editor.latex: Начертание в LaTeX
editor.celsius: Если единица — °C, то это
editor.celsius-infer: то, что следует из задачи
editor.celsius-temperature: температура
editor.celsius-change: изменение температуры
editor.integer: Целое число
editor.add-quantity: Добавить величину
editor.givens: Дано
editor.givens-lead: Значение может быть с единицей (72 км/ч) или вектором ([1, 2]). Диапазон или выбор из списка даст каждому ученику свои числа.
editor.given-n: Данное {{.number}}
editor.draw: Как задано
editor.fixed: Значение
editor.range: Диапазон
editor.choice: Из списка
editor.letter: Буквой
editor.by-component: По компонентам
editor.value: Значение
editor.from: От
editor.to: До
editor.step: Шаг
editor.choices: Значения на выбор
editor.component-n: Компонента {{.number}}
editor.add-component: Добавить компоненту
editor.columns: Число столбцов
editor.columns-help: Для матрицы; компоненты перечисляются по строкам.
editor.ungiven: 'Задать значение:'
editor.add-given: Добавить данное
editor.find: Найти
editor.find-lead: Один вопрос или несколько пунктов, каждый со своими баллами.
editor.find-names: Искомые величины через запятую
editor.unsought: 'Сделать искомой:'
editor.part-n: Пункт {{.number}}
editor.ask: "{{.part}}: вопрос"
editor.part-find: Найти
editor.marks: Баллы
editor.label: Метка
editor.label-help: Если не указать, пункты будут a, b, c.
editor.add-part: Добавить пункт
editor.mistakes: Типичные ошибки
editor.mistakes-lead: По желанию. Ученик, допустивший такую ошибку в любой записи, получит ваше пояснение.
editor.mistake-n: Ошибка {{.number}}
editor.wrong-formula: Неверная формула
editor.instead-of: Вместо формулы
editor.choose-formula: Выберите формулу
editor.message: Что сказать ученику
editor.add-mistake: Добавить ошибку
editor.answer: Ответ
editor.answer-lead: Засчитывается любое равное выражение, если в разделе «Ещё» не потребовать определённого вида.
editor.answer-n: Ответ {{.number}}
editor.right-answer: Правильный ответ
editor.template: Формула с пропусками
editor.template-help: Обозначьте пропуски как ?1, ?2 и так далее.
editor.blank-n: Что стоит на месте ?{{.number}}
editor.add-answer: Добавить ответ
editor.expanded: С раскрытыми скобками
editor.factored: Разложен на множители
editor.lowest-terms: Дробь сокращена
editor.with-unit: С единицей измерения
editor.handed-over: Исходное выражение
editor.handed-over-help: Ученик его видит; за переписывание баллов нет.
editor.digits: Значащих цифр
editor.wrong-n: Неверный ответ {{.number}}
editor.add-wrong: Добавить частый неверный ответ
editor.tests: Сохранённые тесты
editor.tests-lead: Они проверяются заново после каждой правки. После => записано, какую оценку должен получить шаг.
editor.test-n: Тест {{.number}}
editor.test-name: Название теста
editor.test-steps: Шаги и их оценки
editor.each: Каждый шаг начинает новую попытку
editor.add-test: Добавить тест
editor.retest: Новые оценки верны
editor.marking: Оценивание и прочее
editor.tolerance: Допуск
editor.tolerance-help: Насколько может отличаться округлённое число.
editor.score-answer: Доля ответа
editor.score-answer-help: Остальное даётся за решение.
editor.score-bare: Ответ без решения
editor.score-bare-help: Получает такую часть от доли ответа.
editor.score-follow: Верный шаг после ошибки
editor.score-follow-help: Получает такую часть баллов за формулу.
editor.score-revealed: Формула, открытая подсказкой
editor.score-revealed-help: Приносит такую часть своих баллов.
editor.score-hint: Цена подсказки
editor.score-hint-help: Столько вычитается за каждую.
editor.interchangeable: Корни в любом порядке
editor.interchangeable-help: Обозначения, которые ученик может поменять местами. Группы — через точку с запятой.
editor.topic: Тема
editor.more: Ещё
editor.remove: 'Удалить: {{.row}}'
editor.comment: Заметка, которую не видят ученики
editor.accept: Так и задумано
editor.accepted: Не показывать принятые здесь предупреждения
editor.checks: Проверка
editor.unchecked: Не проверена
editor.faults: "{{.count}} {{.count|ошибка|ошибки|ошибок}}"
editor.warnings: "{{.count}} {{.count|замечание|замечания|замечаний}}"
editor.unfinished: Не закончена
editor.ready: Можно задавать
editor.sound: Всё в порядке.
editor.sound-variants: Всё в порядке в {{.count}} {{.count|варианте|вариантах|вариантах}}.
editor.preview: Предпросмотр
editor.variant: Вариант
editor.no-preview: Числа и ответ появятся, когда задачу можно будет решить.
editor.computed: Вычисленный ответ
editor.worked: Как он получен
editor.try: Решите за ученика
editor.tried: Шаги, по одному в строке
editor.tried-help: Попробуйте и неверные. Строка со знаком ? просит подсказку.
editor.no-replies: Оценки появятся, когда задачу можно будет решить.
editor.score: Оценка
editor.why: Почему
editor.keep: Сделать тестом
editor.nothing-tried: Сначала запишите несколько шагов к задаче, которую можно решить.
editor.graph: Граф решений
editor.graph-lead: Формуле нужно всё, что к ней ведёт. Величине достаточно любой из ведущих к ней формул.
editor.versions: История
editor.versions-lead: Чтобы вернуть прежнюю версию, откройте её и сохраните.
editor.all-versions: Версии
editor.version: Версия
editor.version-n: Версия {{.number}}
editor.what-changed: Что произошло
editor.changed: Когда
editor.file: Файл
editor.old-version: Открыта версия {{.number}}. После сохранения она станет последней и заменит черновик, если он есть.
editor.check: Проверить
editor.save: Сохранить
editor.saved: 'Сохранено: версия {{.number}}.'
editor.saved-draft: Сохранён черновик. Задачу можно будет задать, когда она пройдёт проверку.
editor.saved-draft-beside: Сохранён черновик. Пока он не пройдёт проверку, задавать можно версию {{.number}}.
editor.unsaved: Есть несохранённые правки
editor.restored: Несохранённые правки восстановлены.
editor.discard: Отбросить
editor.discard-ask: Отбросить несохранённые правки?
editor.undo: Отменить
editor.unreachable: Сервер не ответил. Ваша работа хранится в этом браузере; попробуйте ещё раз чуть позже.
editor.not-saved: Пока не сохранено. Выберите выше, как поступить.
editor.overtaken: Пока задача была открыта, её изменили в другой вкладке или при разборе спорного шага. Всё, что вы ввели, на месте.
editor.see-theirs: Посмотреть, что сохранено
editor.save-over: Заменить моим вариантом
editor.save-copy: Сохранить мой как копию
editor.regrade: Посмотреть перепроверку
editor.new-task: Упражнение в строку
editor.kind-task: "Упражнение по шагам: решите, упростите…"
editor.task: Упражнение
editor.task-example: решите 3(x - 2) = 5x + 4
editor.task-help: 'Начните со слова «решите», «упростите», «раскройте скобки», «разложите», «вычислите», «докажите», «приведите» или «найдите» (производную, интеграл, ранг). Можно добавить «относительно x» или «где x > 0». Решение писать не нужно: проверяется любой способ.'
editor.task-more: Название, условие, рисунок и подсказки
editor.parts: Пункты
editor.parts-lead: Необязательно. Несколько упражнений или вопросов, у каждого свои баллы.
editor.givens-lead-task: Необязательно. Замените число в упражнении буквой и задайте для неё диапазон или список. Тогда у каждого ученика будут свои числа.
editor.conditions: Условия на ответ
editor.conditions-lead: Необязательно. Числа подбираются так, чтобы корни отвечали этим условиям, например были целыми или положительными. Ученики этих условий не видят.
editor.unrestricted: 'Задать условие для:'
editor.formulas-lead-task: Необязательно. По ним буквы упражнения вычисляются из данных, так что можно сначала выбрать корень. Ученики их не видят.
editor.solution: Образец решения
editor.solution-lead: По этому пути ведут подсказки. Любое другое верное решение оценивается так же.
editor.no-solution: Программа не может сама довести это упражнение до ответа, поэтому подсказок до конца не хватит. Каждую строку она всё равно проверит.
editor.score-free: Неверных строк без штрафа
editor.score-free-help: Кроме них не штрафуется ошибка, исправленная в следующей строке.
editor.score-error: Цена каждой следующей неверной строки
editor.score-error-help: Доля оценки за решение, чтобы угадывать было невыгодно. 0 отключает штраф.
editor.answer-digits: Значащих цифр в ответе
editor.answer-decimals: Знаков после запятой в ответе
editor.products: 'Прочитаны как произведения. Нажмите, если это одно имя:'
editor.restoring: Несохранённые правки хранятся в этом браузере, но восстановить их пока не удалось. Пробуем ещё раз…
editor.before-task: Текст перед упражнением
editor.count: Сколько чисел
