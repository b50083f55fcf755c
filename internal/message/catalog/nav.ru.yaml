nav.practice: Задачи
nav.classes: Классы
nav.join: Вступить в класс
nav.library: Библиотека
nav.users: Пользователи
nav.platforms: Платформы
nav.account: "Ваша учётная запись:"
nav.sign-in: Войти
nav.class: Страницы класса
nav.assignments: Задания
nav.students: Ученики
nav.grades: Оценки
nav.disputes: Апелляции
nav.settings: Настройки
nav.archived: В архиве
nav.sign-in-first: Сначала войдите
