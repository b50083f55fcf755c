catalogue.title: Задачи
catalogue.welcome: Выберите задачу и решайте её своим способом. Каждая строка проверяется сразу.
catalogue.search: Поиск по задачам
catalogue.go: Найти
catalogue.courses: Курсы
catalogue.course-unit: "{{.course}} · {{.unit}}"
catalogue.local: Наши задачи
catalogue.local-about: Добавлены на этом сайте
catalogue.no-course: Такого курса нет, или все его задачи сейчас закрыты для тренировки.
catalogue.start: Начать
catalogue.continue: Продолжить
catalogue.count: "{{.count}} {{.count|задача|задачи|задач}}"
catalogue.optics: Оптика
catalogue.waves: Колебания и волны
catalogue.algebra: Алгебра
catalogue.chemistry: Химия
catalogue.electricity: Электричество
catalogue.geometry: Геометрия
catalogue.heat: Теплота
catalogue.equations: Уравнения и системы
catalogue.inequalities: Неравенства
catalogue.numbers: Числа и дроби
catalogue.powers: Степени, корни и логарифмы
catalogue.trigonometry: Тригонометрия
catalogue.calculus: Математический анализ
catalogue.linear-algebra: Линейная алгебра
catalogue.mechanics: Механика
catalogue.statistics: Статистика
catalogue.other: Другие задачи
catalogue.find: "Найти: {{.what}}"
catalogue.one-answer: Дайте ответ одной строкой
catalogue.fill-in: Заполните пропуски
catalogue.started: Начата
catalogue.solved: "Решена · {{.score}}"
catalogue.solved-count: "Решено {{.solved}} из {{.total}}"
catalogue.found: "{{.count|Найдена|Найдены|Найдено}} {{.count}} {{.count|задача|задачи|задач}}"
catalogue.none: Ничего не нашлось
catalogue.try-again: Попробуйте сократить запрос или посмотреть курсы.
catalogue.show-all: Показать все задачи
catalogue.closed: "Сейчас для тренировки {{.count|закрыта|закрыты|закрыто}} {{.count}} {{.count|задача|задачи|задач}}. То, что решают на оценку, вернётся, когда закончится задание."
catalogue.closures: Из-за чего они закрыты
catalogue.closed-problem: Задача
catalogue.closed-by: Класс и задание
