solve.statement: The problem
solve.marks: "Marks: {{.earned}} of {{.marks}}"
solve.another-variant: Another variant
solve.start-again: Start again
solve.other-variant: You have moved on to another variant of this problem, so this was not saved. Reload the page to see it.
solve.working: Your working
solve.answer: Your answer
solve.progress: Progress
solve.correct: Correct
solve.unsupported: Needs working
solve.suspicious: Doubtful
solve.incorrect: Incorrect
solve.invalid: Not understood
solve.withheld: Saved
solve.formulas-used: Formulas used
solve.edit: "Edit step {{.number}}"
solve.withdraw: "Withdraw step {{.number}}"
solve.checking: Checking…
solve.news: "Step {{.number}}: {{.verdict}}."
solve.news-progress: "Progress: {{.progress}}."
solve.news-score: "Score: {{.score}}."
solve.withdrawn: The step is withdrawn, and the later ones are checked again.
solve.next-step: Next step
solve.type-answer: Answer
solve.type-blanks: The blanks in order, with “;” between
solve.editing: Editing step
solve.cancel: Cancel
solve.check: Check
solve.way-to-type: Way to type
solve.text: Text
solve.visual: Visual
solve.keys: Names and signs
solve.keyboard: Symbols
solve.preview-invitation: Type a line and press Enter. Here you will see how it is read.
solve.read-as: Read as
solve.offline: "Not saved yet: the server is out of reach. Keep this page open and carry on. Your lines will be sent as soon as it is back."
solve.refused: That was not saved. Reload the page and try again.
solve.no-editor: The visual editor could not be loaded. Type as text for now, or reload the page.
solve.hint: Hint
solve.plan: Plan
solve.hints: Hints so far
solve.use-hint: Type it for me
solve.notation: Notation
solve.tap-to-insert: Tap a name to insert it.
solve.symbol: Symbol
solve.to-type: Type
solve.meaning: Meaning
solve.to-get: To get
solve.sought: to find
solve.rules: How to write
solve.rule-equation: A step is an equation in the names of the notation table.
solve.rule-order: Take any route, in any order. Show the formulas that you use, and finish with the value that is asked for.
solve.rule-chain: Chains such as y = 2*3 = 6 are fine. A line that starts with = carries on the one before.
solve.rule-let: "Use your own letters and words if you like: u = 12 m/s, W = mg, so v = 4 m/s. The reply says how a letter was read."
solve.rule-blanks: To fill just one blank, give its number, as in ?2 = 5.
solve.rule-latex: Calculator text, LaTeX and signs like √ or ² all work. So does a decimal comma.
solve.solved: Solved
solve.score: "Score:"
solve.route: The route that you took
solve.more: More problems
solve.withdrawn-steps: Withdrawn steps
solve.restore: Put back
solve.other-attempts: Your other attempts
solve.attempt: Attempt {{.number}}
solve.hint-costs: Each new hint or plan takes {{.share}} off the score.
solve.reveal-earns-less: The next hint gives the step away. That step will then earn only {{.share}} of its marks.
solve.reveal-earns-nothing: The next hint gives the step away. That step will then earn no marks.
