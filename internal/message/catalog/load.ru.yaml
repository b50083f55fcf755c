load.no-file: "{{.path}}: такого файла нет."
load.forbidden: "{{.path}}: нет прав на чтение."
load.folder: "{{.path}} — это папка. Укажите файл в ней."
load.unreadable: "{{.path}}: не удалось прочитать ({{.why}})."
load.no-problem: Нет ни файла, ни встроенной задачи с именем «{{.name}}».
load.not-in-bank: Встроенной задачи «{{.name}}» нет.
load.did-you-mean: "{{.why}} Может быть, {{.name}}?"
load.see-bank: "{{.why}} Список встроенных задач покажет «steptrace problems»."
load.not-text: Это не текстовый файл. Сохраните решение как обычный текст, по шагу в строке.
load.in-file: "{{.path}}: {{.why}}"
