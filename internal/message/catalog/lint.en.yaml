lint.fault: fault
lint.warning: warning
lint.in-seed: (Seed {{.seed}}.)
lint.saved-test: 'For "{{.step}}", {{.why}}. The tutor''s reply ({{.code}}) is "{{.reply}}" Correct the test or the problem.'
lint.in-language: (In the "{{.language}}" text.)
lint.open-dollar: 'This {{.mark}} starts a formula that never ends. Close it with {{.mark}}, or write \$ for a dollar sign.'
lint.outside-dollars: '{{.command}} is outside dollar signs, so it will be shown as it is typed. Write the formula as $…$.'
lint.unclosed: '{{.opener}} is not closed. Add {{.closer}}.'
lint.unopened: '{{.closer}} has nothing to close. Remove it, or add its opening half.'
lint.no-operand: '{{.mark}} needs something after it. Complete the formula.'
lint.special: '{{.mark}} has a special meaning in LaTeX. Write \{{.mark}} to show the sign itself.'
lint.unknown-command: '{{.command}} is not a command that can be typeset. Use another; \operatorname{name} writes the name of a function.'
lint.misspelt-command: '{{.command}} is not a command that can be typeset. Did you mean {{.near}}?'
lint.untranslated: 'This text has no "{{.language}}" version, though others in the file have. Add one.'
lint.given-once: 'This text is given once, though others in the file are translated. Give it by language: {en: …, ru: …}.'
lint.hidden-given: '{{.name}} changes from student to student, and the statement never shows it. Put {{.placeholder}} in the statement.'
lint.unused-quantity: '{{.name}} is in no formula. Write its formula, or remove it.'
lint.unused-formula: 'No solution uses "{{.id}}", so it earns nothing. Add the formula that links it to the answer, or remove it.'
lint.undetermined: 'No solution uses "{{.id}}", as nothing determines its {{.name}}. Add the missing formula or given, or remove it.'
lint.some-solutions: There are too many ways through these formulas to find them all, so a rare one may earn less than it should. Remove formulas that follow from the others.
lint.refused: 'A student who types this formula gets "{{.verdict}}", with the reply "{{.reply}}" Write the formula in another way, or change the givens.'
lint.shows-nothing: A student who types this formula earns nothing for it, since it is always true or the statement gives it. Remove it, or write the law behind it.
lint.shows-others: 'A student who types this formula is credited with {{.others}} in its place. If they say the same, keep only one.'
lint.true-mistake: This "mistake" follows from the formulas, so it is true. Correct it, or remove it.
lint.lucky-mistake: This mistake happens to be true for these numbers, so a student who makes it gets the right answer. Change the givens.
lint.slight-mistake: This mistake changes the result by less than the tolerance, so a student who makes it gets an answer that passes. Change the givens, or lower "tolerance".
lint.zero: '{{.name}} is 0, which hides any error in a term that it multiplies. Change the givens.'
lint.one: '{{.name}} is 1, so multiplying by it, dividing by it and forgetting it all give the same number. Give it another value.'
lint.equal-givens: '{{.name}} and {{.other}} are the same number, so mixing them up goes unnoticed. Change one, or if they must be equal write "{{.name}}: {{.other}}".'
lint.answer-is-given: 'The answer {{.answer}} is the same number as the given {{.name}}, so copying it looks like solving the problem. Change the givens.'
lint.on-purpose: 'If this is meant, end the line with "# lint: allow coincidence".'
lint.two-angles: 'Two angles fit {{.name}}, and the principal one was taken. Say which you mean, such as where: "{{.name}} < 90 deg".'
lint.one-variant: 'All {{.count}} {{.count|seed|seeds}} gave the same numbers, since other draws fail or coincide. Widen the ranges.'
lint.hints-stall: 'A student who types what the hints reveal stops at {{.progress}} of the solution. Check that each formula is accepted as it is written.'
lint.reveal-refused: 'A hint reveals "{{.step}}", which the tutor then calls "{{.verdict}}". Write the formula in another way.'
lint.wrong-is-right: 'This "wrong" answer is marked as right. Correct it, remove it, or ask for a form that rules it out.'
lint.summary: "{{.files}} {{.files|file|files}}, {{.faults}} {{.faults|fault|faults}}, {{.warnings}} {{.warnings|warning|warnings}}."
lint.no-files: 'There are no problem files (.yaml, .yml, .json) in {{.path}}.'
lint.bad-seeds: --seeds takes a whole number from 1 to {{.most}}.
lint.short: Find what would hurt a class in problem files
lint.long: |-
  Check problem files, or folders of them, in many variants, and play their saved tests.
  The exit status is 1 if there is a fault. Warnings count only with --strict.
lint.flag-seeds: how many variants of each problem to try
lint.flag-strict: fail on warnings too
lint.flag-json: print each finding as a line of JSON
lint.no-identity: 'With these answers the template reads {{.filled}}, which does not hold for all values of its letters. Check the blanks.'
lint.task-finished: "The task is already finished as it stands, so a student has nothing to show. Check its verb and its numbers."
lint.task-no-plan: "The tutor knows no way to finish this task. It will say whether each line is true, but its hints stop short and its progress is an estimate."
lint.task-no-solution: "Some variants have no solution, while others have. Narrow the givens, or put a \"where\" on one of them."
lint.task-any-solution: "In some variants every number is a solution. Narrow the givens, or put a \"where\" on one of them."
lint.task-unused-given: "No task uses {{.name}}. Check its spelling: a task's names are single letters, perhaps with a subscript."
lint.quoted: 'The statement writes {{.id}} out, so its marks need no knowledge: a student has only to copy it and work on from there. Move it to "stated", or take it out of the statement.'
lint.overlooked-root: 'The stated equation also holds for other values of {{.name}} ({{.roots}}), and a student who gives one is marked wrong. Rule them out with "where", or ask for every root with "interchangeable".'
lint.hidden-slip: A student who {{.slip}} in this formula gets an answer within the tolerance.
lint.slip-term: leaves out a term
lint.slip-function: confuses the sine with the tangent
lint.hidden-mistake: A student who makes this mistake gets an answer within the tolerance.
lint.ask-digits: Change the givens, lower "tolerance", or ask for "digits" in the answer.
lint.money: 'These two dollar signs will be read as a formula, with all that is between them. For money, write each as \$.'
lint.repeated-unit: '{{.placeholder}} is shown with its unit, so students will read a unit twice. Remove the "{{.unit}}" after it.'
lint.task-bare-log: "Here log is read as the natural logarithm, and students will see ln. For base 10 write lg or log_10."
