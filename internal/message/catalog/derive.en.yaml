derive.true: This is true.
derive.moves: "What you did: {{.moves}}."
derive.aside: This is true.
derive.false-polar: "This is not the modulus or the argument of a number in this task. Check the arithmetic, and the quadrant."
derive.parts: "Noted: these two letters are the real and the imaginary part."
derive.acute-angle: "This is the acute angle with the real axis. The argument also depends on the quadrant."
derive.on-the-side: This is true, as work on the side. It is not the answer to the task.
derive.rejected: Yes, that value does not satisfy the task.
derive.failed-check: The two sides differ, so the value that you put in is not a root.
derive.definition: From here on, {{.letter}} has this meaning.
derive.remark: Noted.
derive.unchecked: Noted, but not checked. If this is your next step, write it on a line with no words.
derive.no-nearer: It brings the answer no nearer.
derive.check-later: This line may have roots that the task does not, so check each one at the end.
derive.check-now: Now check each value against the task, and keep only those that satisfy it.
derive.other-cases: This is not the whole answer yet.
derive.other-unknowns: Now finish with the other unknowns.
derive.round: Now round it as the task asks.
derive.exact: Now give the exact value.
derive.mind-conditions: Now take the task's conditions into account.
derive.solved: The task is solved.
derive.solved-with-gaps: That completes the answer, but some of the working is missing.
derive.leap: This is true, but it does not show how you got it. Write a line in between.
derive.bare-answer: This is the right answer, but it does not show how you got it. Write the working, and then the answer again.
derive.undecided: I could not decide whether this line is true. Try a smaller step, or a simpler form.
derive.assumed: The task does not say this. If it is a case of your own, I cannot follow it here.
derive.follow-through: This follows rightly from your earlier line, but that line has an error.
derive.false: This does not have the same solutions as the task.
derive.false-expression: This is not equal to the expression in the task.
derive.false-aside: This is not true. Check the arithmetic and the signs.
derive.false-quadratic: This is not true of your quadratic. Check its coefficients and their signs.
derive.lost-root: Some solutions have been lost.
derive.extra-root: It lets in a value that does not satisfy the task.
derive.witness: "Try {{.point}}: it satisfies your line, but not the task."
derive.differs-at: "Try {{.point}}: the two give different values."
derive.unknown-letter: The task has no letter {{.letter}}. To use one of your own, first say what it stands for, as in "let {{.letter}} = …".
derive.not-a-statement: Write a whole equation or inequality, with both its sides.
derive.not-an-expression: Write one expression, with or without "=" before it.
derive.no-plan: I know no way on from here, so I have no hint. I can still check each line that you write.
derive.go-on-from: Go on from {{.line}}.
derive.free-unknown: Yes, there are infinitely many. Now describe them all, with one unknown left free.
derive.not-to-reject: This cannot be rejected. Check it against the task again.
derive.how-lost: That happens when you divide by something that can be 0, or take only one square root.
derive.false-root: Not every value here is a root. Check each against the task and its conditions, and reject any that fails.
derive.run-on: An equals sign says that its two sides are equal, and these are not. Start a new line for the next operation.
derive.not-a-number: This task is about numbers. A vector, a matrix or a list cannot stand here.
derive.trial: This is true at the value that you tried.
derive.case: Work on under this condition, and then take the other case.
derive.narrower: It holds only where both are defined, and your line is defined for fewer values than the task.
