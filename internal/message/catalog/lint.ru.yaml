lint.fault: ошибка
lint.warning: предупреждение
lint.in-seed: (Вариант {{.seed}}.)
lint.saved-test: 'Шаг «{{.step}}»: {{.why}}. Ответ тренажёра ({{.code}}): «{{.reply}}» Исправьте тест или задачу.'
