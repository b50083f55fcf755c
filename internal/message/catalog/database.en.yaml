database.bad-url: "The PostgreSQL URL cannot be read. It should look like postgres://user:password@host:5432/name?sslmode=require. In a password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25, or give it in PGPASSWORD."
database.url-as-folder: --data takes a folder. Give the PostgreSQL URL to --database.
database.missing: There is no database at {{.path}}. Check the path; --data names the folder that the server keeps its work in.
database.foreign: "{{.path}} is not a steptrace database. Check the path."
database.exists: "{{.path}} exists already, and was left as it is. Choose another place, or move it away first."
database.in-use: "{{.path}} is in use, so nothing was copied. Stop the server first, or students' latest work would be left behind."
database.not-empty: The PostgreSQL database is not empty (the table {{.table}} has rows), so nothing was copied. Create a new database, and start no server on it until the copy is done.
database.flag-data: "`DIR` of the SQLite database, as for serve"
database.backup-short: Back up the SQLite database, even while the server runs
database.backup-long: |-
  Write the whole SQLite database, as it is at one moment, to a new file, and check the file.
  The server may go on running. Given a folder, it names the file by the time.

  The file holds students' work and the server's keys: keep it private.
database.backed-up: "The backup is in {{.path}}. To restore it: steptrace restore {{.argument}} --data NEW-FOLDER"
database.not-backed-up: "No backup was made of {{.from}}: {{.why}}. Check that {{.to}} can be written and that its disk has room."
database.use-pg-dump: This installation keeps its data in PostgreSQL, since STEPTRACE_DATABASE is set. Use pg_dump and pg_restore for that, or name a SQLite folder with --data.
database.restore-short: Restore a backup into a data folder
database.restore-long: |-
  Check a backup and make it the database of a data folder. It never overwrites a database:
  stop the server and move the old folder away, or name a new one with --data.
database.restored: "The backup is restored. To use it: steptrace serve --data {{.argument}}"
database.not-restored: "{{.from}} was not restored: {{.why}}. Check that it is a whole backup, and that {{.to}} can be written."
database.copy-short: Copy the SQLite database into an empty PostgreSQL database
database.copy-long: |-
  Copy everything from the SQLite database into an empty PostgreSQL database, whole or not at
  all. Stop the server first. The SQLite database keeps all that it has.
database.flag-target: "`URL` of the empty PostgreSQL database"
database.no-target: Name the PostgreSQL database with --database postgres://user@host/name, or in STEPTRACE_DATABASE.
database.copied: Copied {{.count}} {{.count|row|rows}}. Now start the server with the same --database.
database.not-copied: "Nothing was copied: {{.why}}. Mend that and run the command again."
database.damaged: "{{.path}} is damaged or is not a database ({{.why}}), and was left as it is. Move its folder away and restore a backup with steptrace restore."
database.lost: "{{.path}} is empty or gone, though there seems to have been a database there. Move its folder away, and then either restore a backup with steptrace restore or start a new site."
