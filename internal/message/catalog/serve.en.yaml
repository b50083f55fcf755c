serve.short: Run the web tutor
serve.long: |-
  Run the web tutor and its JSON API. With no flags it answers on this machine only, offers
  the built-in problems for practice, and keeps students' work in a SQLite file.

  Every flag can also be set in the environment: --log-level is STEPTRACE_LOG_LEVEL.
serve.flag-addr: "`HOST:PORT` to answer on; :8080 lets other machines in (default 127.0.0.1:8080, or a free port)"
serve.flag-data: "`DIR` for the SQLite database (default: steptrace in your data folder)"
serve.flag-database: "`URL` of a PostgreSQL database to use in place of SQLite"
serve.flag-problems: "`DIR` of problem files to offer beside the built-in ones"
serve.flag-log-level: "`LEVEL` of the log: debug (every request), info, warn or error"
serve.flag-base-url: "`URL` at which users find the server, with no path, such as https://tutor.example.org"
serve.flag-trusted-proxies: "`LIST` of the proxies whose X-Forwarded-For is believed, such as 127.0.0.1,10.0.0.0/8"
serve.flag-address-rate: "`RATE[,BURST]` of requests a second from one address, or 0 for no limit"
serve.flag-session-rate: "`RATE[,BURST]` of requests a second from one session, or 0 for no limit"
serve.flag-metrics-addr: "`HOST:PORT` for Prometheus metrics, with the host named, such as 127.0.0.1:9090 (default: none)"
serve.flag-log-format: "`FORMAT` of the log: text or json"
serve.bad-base-url: Give a scheme and a host with no path, such as https://tutor.example.org.
serve.bad-proxies: Give IP addresses or ranges with commas between them, such as 127.0.0.1,10.0.0.0/8.
serve.bad-rate: Give the requests a second and perhaps the burst, such as 50 or 50,1000; or 0 for no limit.
serve.bad-metrics-addr: "Name the host as well as the port: 127.0.0.1:9090 for this machine only, or 0.0.0.0:9090 for anyone who can reach it."
serve.metrics: Metrics are at {{.url}}
serve.bad-variable: "The value of {{.name}} cannot be read. It should be: {{.usage}}."
serve.bad-database: --database takes a URL such as postgres://user@host/name. For SQLite, leave it out and name a folder with --data.
serve.cannot-open: "The database ({{.place}}) cannot be opened: {{.why}}. Check --data or --database."
serve.cannot-listen: "Cannot answer on {{.address}}: {{.why}}. Choose another HOST:PORT with --{{.flag}}, such as 127.0.0.1:8081."
serve.not-a-folder: "{{.path}} is a file. Give --problems the folder that it is in."
serve.no-files: There are no problem files in {{.path}}. Their names end in .yaml, .yml or .json.
serve.left-out: "{{.count}} {{.count|file was left out. Mend it|files were left out. Mend them}} and start the server again."
serve.ready: The tutor is at {{.url}}
serve.data: Work is kept in {{.place}}. Press Ctrl-C to stop.
serve.new-database: There was no database there, so this one is new and empty. If you expected earlier work, stop, and check --data or restore a backup.
serve.flag-lti-allow-private: let learning platforms be at private addresses and use plain http
serve.flag-no-own-tasks: turn off "Check my own working", where anyone can type a task and get hints
