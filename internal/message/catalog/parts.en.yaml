parts.follows: This follows from your own result in ({{.label}}), and earns some credit for that. For full marks, correct that result first, and then come back.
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
parts.answer-alone: Only the answer is needed.
parts.last-counts: Your last answer counts.
parts.later-tries-halve: One wrong try is free, and each further one halves the marks.
parts.each-try-halves: Each wrong try halves the marks.
parts.gives: Its answer is the quantity
parts.gives-help: Later parts then follow the student's own value. An answer that is just a name needs nothing here.
parts.uses: Earlier results in the task
parts.uses-help: The student sees these letters, and puts in their own values.
