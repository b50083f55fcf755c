own.title: Check my own working
own.help: Type an equation, or say what to do and to what. Begin with solve, simplify, expand, factor, evaluate, show, differentiate, integrate, reduce or find. You then write your working line by line, and each line is checked at once.
own.label: Type an exercise from your book, or tap an example
own.begin: Start
own.invitation: The task will appear here as it is read.
own.examples: Examples
own.earlier: My tasks
own.kept: Only you see these. The last {{.count}} are kept.
own.off: Checking your own tasks is turned off on this server.
own.exam: Your own tasks are closed while you have an exam. They open again when your time is up.
own.too-long: A task may have at most {{.limit}} {{.limit|character|characters}}. Type one exercise at a time.
own.exam-warning: “Check my own working” is on. It is closed to a student during their exam, but anyone who signs out can type any task there as a guest, and get verdicts and hints. The server's administrator can turn it off.
own.problem-or-task: Give either "problem" or "task", and not both.
own.equation: solve 3(x - 2) = 5x + 4
own.inequality: solve x^2 - 5x + 6 < 0
own.fraction: simplify (a^2 - 9)/(a + 3)
own.trinomial: factor 2x^2 + 7x + 3
own.integral: integrate x cos x
own.matrix: reduce [1, 3, 5; 2, 5, 8]
own.implied-solve: solve {{.text}}
own.implied-evaluate: evaluate {{.text}}
