cli.root-long: steptrace checks the working in maths and physics, line by line.
cli.flag-lang: "language of the messages (default: that of the locale)"
cli.flag-seed: which variant of the problem
cli.too-few: An argument is missing.
cli.too-many: The argument "{{.argument}}" is one too many.
cli.one-of: Choose one of {{.choices}}.
cli.in-file: "{{.path}}: {{.why}}"
cli.wrong-call: |-
  {{.why}}
  Usage: {{.usage}}
  "{{.command}} --help" tells more.
