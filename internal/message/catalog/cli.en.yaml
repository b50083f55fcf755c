cli.root-long: |-
  steptrace checks the working in maths and physics, line by line.

  Wherever a command takes a PROBLEM, give a file or the name of a built-in problem.
cli.version: show the version
cli.flag-help: show this help
cli.flag-lang: "language of the messages (default: that of the locale)"
cli.flag-seed: use variant `N` of the problem
cli.flag-each: judge every line as the first step of a fresh attempt
cli.heading-usage: Usage
cli.heading-commands: Commands
cli.heading-examples: Examples
cli.heading-flags: Flags
cli.help-short: Show the help for a command
cli.completion-short: Print a script that completes commands and problem names in your shell

cli.wrong-call: |-
  {{.why}}
  Usage: {{.usage}}
  "{{.command}} --help" tells more.
cli.too-few: An argument is missing.
cli.too-many: The argument "{{.argument}}" is one too many.
cli.unknown-command: There is no command "{{.name}}".
cli.unknown-flag: There is no flag {{.flag}}.
cli.flag-needs-value: The flag --{{.flag}} needs a value.
cli.flag-value: --{{.flag}} cannot be "{{.value}}".
cli.whole-number: Give a whole number, such as 7.
cli.one-of: Choose one of {{.choices}}.

cli.check-short: Judge a student's steps, or tutor one at the keyboard
cli.check-long: |-
  Judges each step of a solution: is it true, and what work does it show?

  STEPS is a text file or standard input, with one step on each line. Empty lines and lines that start with # are skipped. A line "?" asks for a hint, and "??" for a plan. On a terminal, leave STEPS out to see the problem and type the steps.

  The exit status is 0 whatever the verdicts, and 2 for a wrong call or a faulty problem.
cli.check-json: answer each line with a JSON object
cli.check-explain: tell an author why each step got its verdict
cli.check-method: "trace steps by `METHOD`: trace, paper, andes or naive"
cli.other-seed: These steps are for variant {{.named}}, but are being checked against variant {{.used}}. Add --seed {{.named}}.
cli.correct: correct
cli.unsupported: unsupported
cli.suspicious: suspicious
cli.incorrect: incorrect
cli.invalid: invalid
cli.read-as: "read as: {{.line}}"
cli.shows: "formulas shown: {{.formulas}}"
cli.hint: hint
cli.plan: plan
cli.type-back: "you can type: {{.step}}"
cli.progress: Progress
cli.score: Score
cli.part: Part ({{.label}})
cli.marks: "{{.earned}} of {{.marks}}"
cli.solved: the answer is found
cli.unsolved: no answer yet
cli.picture: "Picture: {{.alt}}"
cli.ask: "({{.label}}) {{.ask}} [{{.marks}} {{.marks|mark|marks}}]"
cli.find: Find {{.names}}.
cli.sought: to be found
cli.components: with components {{.names}}
cli.type-steps: Type one step at a time.
cli.keys: '"?" gives a hint, "??" a plan, and ↑ an earlier line. Ctrl-D finishes.'

cli.compare-short: Show what four methods of tracing make of the same steps
cli.compare-long: |-
  Shows the verdict of each method on each step, and under it the formulas that it credits.

    trace  steptrace's own method
    paper  substitution along generated solutions (Smirnova, 2014)
    andes  gradients at the solution point, as in the Andes tutor
    naive  equivalence to one of the author's formulas
cli.step: Step

cli.equiv-short: Say whether two formulas are equivalent
cli.equiv-long: |-
  Says whether two formulas mean the same over the real numbers. Every letter but e is a variable, and decimals are exact.

  The exit status is 0 for yes, 1 for no, and 2 if they cannot be compared.
cli.equiv-jsonl: 'answer each line {"a": …, "b": …} of standard input'
cli.equiv-where: "a `CONDITION` on the letters, such as 'x > 0'; it may be repeated"
cli.equiv-over: "the `NUMBERS` that letters stand for: R, or C with i as the imaginary unit"
cli.not-a-field: "“{{.text}}” names no numbers to compare over. Write R for the real ones, or C for the complex."
cli.not-a-condition: "“{{.text}}” cannot be read as a condition. Write one such as x > 0, or 0 <= x < 2pi."
cli.equivalent: equivalent
cli.not-equivalent: not equivalent
cli.not-a-pair: 'A line must be a JSON object with two formulas, such as {"a": "2x", "b": "x + x"}.'

cli.new-short: Write a starter problem file
cli.new-long: Writes a small problem, with comments, for you to turn into your own. FILE is problem.yaml unless you name another, and is never overwritten. The schema that gives editors completion is put beside it.
cli.created: |-
  Wrote {{.path}}. Edit it, and then:
    steptrace lint {{.argument}}
    steptrace check {{.argument}}
cli.exists: "{{.path}} exists already, and was left as it is. Choose another name."
cli.unwritable: "{{.path}} cannot be written ({{.why}})."

cli.schema-short: Print the JSON Schema of a problem file
cli.schema-long: |-
  Prints the JSON Schema that lets an editor complete and check a problem file. Save it beside the file, and start the file with this line:

    # yaml-language-server: $schema=problem.schema.json

cli.problems-short: List the built-in problems, or print or copy one
cli.problems-long: Lists the built-in problems in the order of their courses. With a NAME it prints that problem's file, and with a FILE too it copies the problem there, with its picture, for you to change.
cli.problems-json: list each problem as a JSON object
cli.name: Name
cli.course: Course
cli.unit: Unit
cli.title: Title

cli.grade-short: Mark the work of a whole class
cli.grade-long: |-
  Marks text files of steps, one for each student. A folder stands for all the files in it. A file may name its variant in a comment: # seed: 7

  A file that cannot be marked stops no other, and makes the exit status 1.
cli.grade-csv: write CSV for a spreadsheet
cli.grade-json: write a JSON object for each file
cli.grade-seed: use variant `N` for the files that name none
cli.licences-short: Print the licences of steptrace and of what is built into it
cli.flag-task: "take the `LINE` of a task in place of PROBLEM: 'solve 2x + 1 = 7'"
cli.moves: "moves: {{.rules}}"
cli.type-parts: "Type one step at a time. To turn to another part, start a line with its label, such as \"{{.label}})\"."
cli.nothing-to-compare: "{{.name}} is not solved by listed formulas, so every method would say the same of it. Use “steptrace check”."
cli.new-task: "start from the `LINE` of a task: 'solve 2x + 1 = 7'"
cli.task-starter: "# yaml-language-server: $schema={{.schema}}\n\ntask: {{.task}}\n\n# To give each student other numbers, write letters for them in the task, as in\n# \"solve a x + b = 7\", and say how they are drawn:\n#\n# given:\n#   a: {from: 2, to: 9}\n#   b: {from: -9, to: 9}\n# quantities:\n#   x: {integer: true}   # keeps the draws whose roots are whole\n"
