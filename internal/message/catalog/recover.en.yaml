recover.short: Print a link that sets a lost password
recover.long: Prints a one-time link with which the owner of LOGIN chooses a new password. With no LOGIN, it prints one for each administrator. Run it with the same database as the server, which may be running.
recover.link: "{{.name}} ({{.login}}) can choose a new password here, once, within a day:"
recover.setup: "There is no administrator yet. Create one with this link, which works once:"
recover.flag-base-url: the server’s `URL`, if it is not http://127.0.0.1:8080
recover.no-database: There is no database at {{.path}}. Give the same --data or --database as the server has.
