parts.follows: This follows from your own result in part {{.label}}, and earns some credit for that. The result itself is wrong.
parts.use-label: 'To answer another part, start the line with its label: {{.label}})'
parts.score-because: "{{.part}} ({{.why}})"
parts.score-follows: it follows from a wrong result
parts.score-tries: an answer earns less after wrong tries
parts.score-last: the last answer given counts
parts.asks-nothing: 'This part asks for nothing. Give it "find", "task", "answer", "fill" or "choice".'
parts.too-many: A problem may have at most {{.limit}} tasks, answers and choices. Split it into several files.
parts.not-computed: No formula gives {{.name}} a value. Add one under "formulas".
parts.not-in-task: This task does not have the letter {{.name}}. Write it into the task, or take it out of "uses".
parts.lint-gives: The answer to this part is not the value that the formulas give {{.name}}. Correct the formula, or the part.
