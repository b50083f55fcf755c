variants.without-task: "\"variants\" stands only beside \"task\". To vary other problems, give a range or a choice under \"given\"."
variants.too-many: "A task may have at most {{.limit}} {{.limit|variant|variants}}. Remove the rest."
variants.label: Variants
variants.help: One a line. Each student gets the task or one of these. If you change the task, vary it again.
variants.no-numbers: It has no numbers to change, other than exponents and the constants of a formula.
variants.no-plan: The tutor cannot finish it, so it cannot tell whether other numbers would be as easy.
variants.none-found: No other numbers were found that are solved in the same way, with as tidy an answer.
