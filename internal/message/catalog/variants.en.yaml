variants.without-task: "\"variants\" stands only beside \"task\". To vary other problems, give a range or a choice under \"given\"."
variants.too-many: "A task may have at most {{.limit}} {{.limit|variant|variants}}. Remove the rest."
variants.label: Variants
variants.help: One a line. Each student gets the task or one of these. If you change the task, vary it again.
variants.no-numbers: The task has no numbers to change, other than exponents and the constants of a formula.
variants.no-plan: The tutor cannot finish the task, so it cannot tell whether other numbers would be as easy.
variants.none-found: No other numbers were found that are solved in the same way, with as tidy an answer.
variants.vary: Vary the numbers
variants.fixed: "The numbers stay the same for everyone. {{.why}}"
variants.has-givens: This task takes its numbers from the givens below. Write numbers in it and remove the givens, or give them ranges.
variants.found: "{{.count}} {{.count|variant|variants}} found. Look them over, and save."
variants.stale: These differ from the task in more than their numbers. Vary it again, or remove them. The tasks of parts have no variants.
