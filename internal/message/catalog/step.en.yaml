step.derived: Right, that formula applies here.
step.combined: Right, and it brings several formulas together.
step.substituted: Right, the numbers are in their places.
step.own-work: Right, that follows from your working.
step.trivial: True, though it brings you no nearer the answer by itself.
step.copy: Right, that is the equation you were given. Now work on it.
step.inequality: Yes, that comparison holds.
step.definition: Noted as a name of your own. It is checked when a later line uses it.
step.remark: Noted.
step.bare-value: The value is right, but nothing shows where it came from. Write the formula that gives it.
step.fitted: That is true, but nothing shows where its number came from. Write the formulas that lead to it.
step.unit-reminder: Remember to give the unit of {{.name}} in your answer.
step.solved: The problem is solved. Well done!
step.solved-with-gaps: You have the answer, but some of the working is still missing.
step.at-column: "Column {{.column}}: {{.why}}"
step.not-equation: A step is an equation, and this has no "=". Say what it is equal to.
step.continues-unreadable: This line seems to carry on one that I could not read. Mend that one, or write the left side here.
step.nothing-to-continue: A line that starts with "=" carries on the one before, and there is none yet. Write the left side too.
step.too-many: An attempt holds up to {{.limit}} {{.limit|step|steps}}, and this one is full. Start a new attempt.
step.unexpected: "{{.what}} is {{.got}}, and {{.want}} was expected"
step.allowed: This step counts.
step.any-root: any of the roots
step.untested: I don't check a comparison with a value that you haven't found yet. Work the value out first.
step.ask-digits: "To finish, round {{.name}} to {{.count}} significant {{.count|figure|figures}}, keeping more digits in the working."
step.ask-decimals: "To finish, round {{.name}} to {{.count}} decimal {{.count|place|places}}, keeping more digits in the working."
