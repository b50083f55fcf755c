cli.root-long: steptrace проверяет решения задач по математике и физике, строку за строкой.
cli.flag-lang: язык сообщений (по умолчанию — язык системы)
cli.flag-seed: номер варианта задачи
cli.too-few: Не хватает аргумента.
cli.too-many: Аргумент «{{.argument}}» лишний.
cli.one-of: "Выберите одно из: {{.choices}}."
cli.in-file: "{{.path}}: {{.why}}"
cli.wrong-call: |-
  {{.why}}
  Вызов: {{.usage}}
  Подробнее — «{{.command}} --help».
