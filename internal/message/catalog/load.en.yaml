load.no-file: "{{.path}}: there is no such file."
load.forbidden: "{{.path}}: you have no permission to read it."
load.folder: "{{.path}} is a folder. Name a file in it."
load.unreadable: "{{.path}}: it cannot be read ({{.why}})."
load.no-problem: There is no file or built-in problem called "{{.name}}".
load.not-in-bank: There is no built-in problem called "{{.name}}".
load.did-you-mean: "{{.why}} Did you mean {{.name}}?"
load.see-bank: '{{.why}} "steptrace problems" lists the built-in ones.'
load.not-text: This is not a text file. Save the steps as plain text, one to a line.
load.in-file: "{{.path}}: {{.why}}"
