variants.without-task: "\"variants\" stands only beside \"task\". To vary other problems, give a range or a choice under \"given\"."
variants.too-many: "A task may have at most {{.limit}} {{.limit|variant|variants}}. Remove the rest."
variants.label: Variants
variants.help: One a line. Each student gets the task or one of these. If you change the task, vary it again.
