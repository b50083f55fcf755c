database.bad-url: "Не удаётся прочитать URL базы PostgreSQL. Он должен выглядеть так: postgres://user:password@host:5432/name?sslmode=require. В пароле пишите %40 вместо @, %2F вместо /, %3F вместо ?, %23 вместо # и %25 вместо % или передайте его в PGPASSWORD."
database.url-as-folder: В --data указывают папку. URL базы PostgreSQL передайте в --database.
database.missing: По пути {{.path}} нет базы данных. Проверьте путь; в --data указывают папку, где сервер хранит работы.
database.foreign: "{{.path}} — не база данных steptrace. Проверьте путь."
database.exists: "{{.path}} уже существует и оставлен как есть. Выберите другое место или сначала перенесите этот файл."
database.in-use: "База {{.path}} сейчас используется, поэтому ничего не скопировано. Сначала остановите сервер, иначе последние работы учеников не попадут в копию."
database.not-empty: База PostgreSQL не пуста (в таблице {{.table}} есть строки), поэтому ничего не скопировано. Создайте новую базу и не запускайте на ней сервер до конца копирования.
database.flag-data: "папка `DIR` с базой SQLite, как у serve"
database.backup-short: Сделать резервную копию базы SQLite, не останавливая сервер
database.backup-long: |-
  Записывает всю базу SQLite на один момент времени в новый файл и проверяет его.
  Сервер можно не останавливать. Если указана папка, файл получает имя по текущему времени.

  В файле — работы учеников и ключи сервера: не давайте его посторонним.
database.backed-up: "Резервная копия записана в {{.path}}. Восстановить её: steptrace restore {{.argument}} --data НОВАЯ-ПАПКА"
database.not-backed-up: "Резервная копия {{.from}} не создана: {{.why}}. Проверьте, что в {{.to}} можно писать и что на диске есть место."
database.use-pg-dump: "Данные хранятся в PostgreSQL: задана переменная STEPTRACE_DATABASE. Для такой базы есть pg_dump и pg_restore; папку с базой SQLite можно указать в --data."
database.restore-short: Восстановить резервную копию в папку данных
database.restore-long: |-
  Проверяет резервную копию и делает её базой в папке данных. Существующую базу не заменяет:
  остановите сервер и перенесите старую папку или укажите новую в --data.
database.restored: "Копия восстановлена. Запустить сервер на ней: steptrace serve --data {{.argument}}"
database.not-restored: "Не удалось восстановить {{.from}}: {{.why}}. Проверьте, что копия цела и что в {{.to}} можно писать."
database.copy-short: Скопировать базу SQLite в пустую базу PostgreSQL
database.copy-long: |-
  Копирует все данные из базы SQLite в пустую базу PostgreSQL: либо целиком, либо ничего.
  Сначала остановите сервер. В базе SQLite всё остаётся на месте.
database.flag-target: "`URL` пустой базы PostgreSQL"
database.no-target: Укажите базу PostgreSQL в --database postgres://user@host/name или в STEPTRACE_DATABASE.
database.copied: "Скопировано строк: {{.count}}. Теперь запустите сервер с тем же --database."
database.not-copied: "Ничего не скопировано: {{.why}}. Устраните причину и повторите команду."
