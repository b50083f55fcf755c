dispute.provisional: Provisional
dispute.answered: Your teacher has replied
dispute.none: There is no such dispute in your classes.
dispute.busy: This work is being changed from somewhere else, so nothing was saved. Try again in a moment.
dispute.long-note: This is longer than {{.limit}} {{.limit|character|characters}}. Please shorten it.
dispute.practice: In practice there is no teacher to ask, so a step cannot be disputed.
dispute.exam: You can dispute a step once the exam's results are shown.
dispute.archived: This class is over for you, so its steps can no longer be disputed.
dispute.credited: This step counts already.
dispute.lost-before: Your teacher has already looked at this line and did not accept it.
dispute.full: You already have {{.limit}} {{.limit|dispute|disputes}} waiting in this assignment. You can raise another when your teacher has answered one.
dispute.say-why: Write a few words, so that the student knows what is wrong.
dispute.decided-already: This has been decided already, perhaps in another tab or by another teacher.
dispute.no-formulas: This problem asks only for an answer, so it has no formulas to add to.
dispute.not-your-problem: This problem is in the library of a teacher who has not taught this class throughout the assignment, so it cannot be added to from here.
dispute.title: Disputed line
dispute.waiting: Waiting for you
dispute.waiting-help: Lines that say the same are grouped, whatever their spelling or variant. Each counts until you decide.
dispute.empty: No disputes are waiting
dispute.empty-help: When a student presses “I think this is right” at a step, it will appear here for you to decide.
dispute.done-accepted: Accepted. The credit is now final.
dispute.done-rejected: Rejected. The credit is taken back, and your comment is shown at the step.
dispute.lately: Decided lately
dispute.student: Student
dispute.line: Line
dispute.decision: Decision
dispute.review: Review
dispute.place: "{{.assignment}}: {{.problem}}"
dispute.count: "{{.count}} {{.count|dispute|disputes}}"
dispute.and-more: "{{.names}} and {{.count}} more"
dispute.bare-value: The right value of {{.names}}, with no working
dispute.not-tried: Cannot be tried with other numbers
dispute.holds-generally: Stays true with other numbers
dispute.holds-always: True in every variant tried ({{.held}} of {{.tried}})
dispute.holds-sometimes: True in only {{.held}} of the {{.tried}} variants tried
dispute.holds-by-accident: True only with the student's own numbers
dispute.holds-never: False in every variant tried
dispute.accepted: Accepted
dispute.rejected: Rejected
dispute.added-formula: Added as a formula
dispute.added-mistake: Added as a known mistake
dispute.mark-by-hand: Change this student's mark by hand
dispute.formulas: The problem's formulas
dispute.since-changed: "The student has since edited or withdrawn this line, so it no longer counts:"
dispute.alone: Decide separately for {{.name}}
dispute.student-says: The student's note
dispute.told: What the student was told
dispute.reason: Why it was not credited
dispute.accept: Accept
dispute.accept-help: The line counts for good for those who disputed it. The problem stays as it is.
dispute.reject: Reject
dispute.reject-help: The line stops counting, and cannot be disputed again.
dispute.accept-instead: Accept after all
dispute.reject-instead: Reject after all
dispute.addition-stays: Changing the decision does not take the addition out of the problem. Do that in the editor, and regrade.
dispute.comment: What is wrong with it?
dispute.comment-optional: Comment (optional)
dispute.add-formula: Add to the problem as a formula
dispute.add-formula-help: Accepts the line, and lets everyone take this route. The formula is checked on many variants first. Then you will see whose marks would change.
dispute.equation: Formula, in the problem's names
dispute.about: What to call it (optional)
dispute.about-help: Students see this beside a step that uses it.
dispute.add-mistake: Add to the problem as a known mistake
dispute.add-mistake-help: Rejects the line. Once you have regraded, anyone who writes it is given your message.
dispute.wrong-equation: The wrong formula
dispute.instead-of: Written instead of
dispute.mistake-message: What to tell the student
dispute.check-and-add: Check and add
dispute.raise: I think this is right
dispute.of-step: "(step {{.number}})"
dispute.note: Why do you think so? (optional)
dispute.raise-help: "The step will count until your teacher decides. Disputes you can still raise in this assignment: {{.left}}."
dispute.send: Send to my teacher
dispute.counted: Counted
dispute.for-now: It counts for now. Your teacher will decide.
dispute.won: "Your teacher agrees: this step is right."
dispute.won-formula: Your teacher agrees, and has added your way to the problem.
dispute.lost: Your teacher has looked at this line, and it does not count.
dispute.your-note: "Your note: {{.note}}"
dispute.still-waiting: You have changed this line, so it no longer counts. Your teacher will still answer.
dispute.earlier: Lines that you disputed and then changed
dispute.provisional-score: This score counts a disputed step, so it may change when your teacher decides.
dispute.loose: No formula of the problem gives {{.name}}, so this cannot be tried
dispute.vouch: This is a real law, and no coincidence
dispute.vouch-help: A formula that holds only with the problem's fixed givens needs your word, since no check can tell a law from an accident of those numbers.
dispute.score-moved: This is the score from before the checker was updated, changed by the decision on a disputed step.
dispute.of-task: A task is checked by the laws of algebra, so it has no formulas to add to.
dispute.task-true: True, with no working shown
dispute.task-false: Not true of the task
dispute.task-unchecked: The checker could not judge it
dispute.holds-for-fixed: True in every variant tried ({{.held}} of {{.tried}}), but only thanks to a given that never changes
dispute.award: With this line the problem earns at least, %
dispute.award-help: Leave this empty to count the line as one step. For a right answer that the checker could not read, type 100.
dispute.bad-award: What the problem earns must be a percentage from 0 to 100.
