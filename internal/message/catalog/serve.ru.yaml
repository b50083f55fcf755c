serve.short: Запустить веб-тренажёр
serve.long: |-
  Запускает веб-тренажёр и его JSON API. Без флагов он доступен только с этого компьютера,
  предлагает встроенные задачи и хранит работы учеников в файле SQLite.

  Любой флаг можно задать и в окружении: --log-level — это STEPTRACE_LOG_LEVEL.
serve.flag-addr: "адрес сервера, `HOST:PORT`; :8080 открывает доступ другим компьютерам (по умолчанию 127.0.0.1:8080 или свободный порт)"
serve.flag-data: "папка `DIR` для базы SQLite (по умолчанию steptrace в вашей папке данных)"
serve.flag-database: "`URL` базы PostgreSQL, которая заменит SQLite"
serve.flag-problems: "папка `DIR` с задачами в дополнение к встроенным"
serve.flag-log-level: "подробность журнала, `LEVEL`: debug (каждый запрос), info, warn или error"
serve.flag-base-url: "`URL`, по которому сервер открывают пользователи, без пути, например https://tutor.example.org"
serve.flag-trusted-proxies: "список `LIST` прокси, чьему заголовку X-Forwarded-For можно верить, например 127.0.0.1,10.0.0.0/8"
serve.flag-address-rate: "число запросов в секунду с одного адреса и запас на всплеск, `RATE[,BURST]`; 0 снимает ограничение"
serve.flag-session-rate: "число запросов в секунду от одного сеанса и запас на всплеск, `RATE[,BURST]`; 0 снимает ограничение"
serve.flag-metrics-addr: "адрес `HOST:PORT` для метрик Prometheus, обязательно с хостом, например 127.0.0.1:9090 (по умолчанию метрики не отдаются)"
serve.flag-log-format: "формат журнала, `FORMAT`: text или json"
serve.bad-base-url: Укажите схему и хост без пути, например https://tutor.example.org.
serve.bad-proxies: Перечислите IP-адреса или диапазоны через запятую, например 127.0.0.1,10.0.0.0/8.
serve.bad-rate: Укажите число запросов в секунду и, если нужно, запас на всплеск, например 50 или 50,1000; 0 снимает ограничение.
serve.bad-metrics-addr: "Укажите не только порт, но и хост: 127.0.0.1:9090 — только для этого компьютера, 0.0.0.0:9090 — для всех, кому он доступен."
serve.metrics: Метрики доступны по адресу {{.url}}
serve.bad-variable: "Не удаётся прочитать значение {{.name}}. Ожидается: {{.usage}}."
serve.bad-database: В --database нужен URL вида postgres://user@host/name. Для SQLite уберите этот флаг и укажите папку в --data.
serve.cannot-open: "Не удаётся открыть базу данных ({{.place}}): {{.why}}. Проверьте --data или --database."
serve.cannot-listen: "Не удаётся занять адрес {{.address}}: {{.why}}. Укажите в --{{.flag}} другой HOST:PORT, например 127.0.0.1:8081."
serve.not-a-folder: "{{.path}} — это файл. Укажите в --problems папку, в которой он лежит."
serve.no-files: В {{.path}} нет файлов с задачами. Их имена оканчиваются на .yaml, .yml или .json.
serve.left-out: "Пропущено файлов: {{.count}}. Исправьте их и перезапустите сервер, чтобы они появились."
serve.ready: Тренажёр открыт по адресу {{.url}}
serve.data: Работы хранятся в {{.place}}. Чтобы остановить, нажмите Ctrl-C.
serve.flag-lti-allow-private: разрешить учебным платформам адреса внутренней сети и http без шифрования
