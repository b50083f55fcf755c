audit.when: Когда
audit.who: Кто
audit.what: Что изменилось
audit.before: Было
audit.after: Стало
audit.erased: Удалённая учётная запись
audit.older: Более ранние изменения
audit.nothing: Изменений пока нет
audit.nothing-help: Здесь появятся ручные оценки, продления, апелляции и перепроверки.
audit.manual: Оценка поставлена вручную
audit.automatic: Ручная оценка снята
audit.comment: Изменён комментарий
audit.regraded: Перепроверка
audit.held: Перепроверка дала меньше, оценка сохранена
audit.dispute-raised: Шаг оспорен
audit.dispute-accepted: Апелляция принята
audit.dispute-rejected: Апелляция отклонена
audit.created: Задание создано
audit.released: Результаты открыты
audit.task-added: Добавлена задача, баллы
audit.task-removed: Убрана задача, баллы
audit.position: Место в списке
audit.version: Версия задачи
audit.formula-added: В задачу добавлена формула
audit.mistake-added: В задачу добавлена типичная ошибка
