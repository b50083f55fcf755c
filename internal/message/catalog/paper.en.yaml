paper.unknown-function: "I don't know a function called {{.text}}. Check its spelling, or put * before the bracket if this is a product."
paper.no-value: "This has no value here: it divides by zero, or takes a root or a logarithm that does not exist."
paper.no-meaning: "I don't know yet what {{.name}} stands for here. Give it a value, or say which quantity it is: let {{.name}} = …"
paper.garbled-law: "These are the letters of a standard law ({{.law}}), but the law does not go like this. Check it, and its units."
paper.run-on: "The arithmetic is right, but “=” says that its two sides are equal, and these are not. Start a new line for each new operation."
paper.law: "That is a standard law: {{.law}}. What do its letters stand for in this problem?"
paper.law-applies: "Right, that applies here: {{.law}}."
paper.closed-route: "That is true ({{.law}}), but this problem asks for another method."
paper.letters: "I read your letters like this: {{.readings}}."
paper.letter: "{{.letter}} is {{.meaning}}"
paper.quantity: "{{.name}} ({{.about}})"
paper.unknown-law: "There is no standard law called “{{.law}}”. The command steptrace laws lists them."
paper.noted: Noted
paper.correct-letters: Say what your letters mean
paper.stands-for: "{{.letter}} stands for"
paper.something-else: something else
paper.let-quantity: "let {{.letter}} = {{.name}}; {{.line}}"
paper.let-something-else: "let {{.letter}} be something else; {{.line}}"
paper.pick-law: Pick a standard law…
paper.add-law: Add the law
paper.closed: Pay only for these formulas, and not for other standard laws
paper.laws-short: List the standard laws
paper.laws-long: Lists the standard laws that steps are recognised as, and that a problem file can name. With a WORD it lists those that have it in their names.
paper.laws-equation: Equation
