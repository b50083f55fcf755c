homework.take-late: Take late work
homework.late-until: Late work until
homework.penalty: Penalty for late work
homework.penalty-field: Penalty, %
homework.penalty-help: Taken only from what is gained after the due time. Late work never lowers a mark, except in an exam.
homework.penalty-column: Lost for lateness, points
homework.of-gain: "{{.percent}}% of what is gained late"
homework.no-late-end: Say until when late work is taken.
homework.late-too-early: Late work needs a due time, and must end after it.
homework.bad-penalty: The penalty must be a number from 0 to 100.
homework.overdue: Taking late work
homework.late: Late
homework.late-by: "Late: −{{.points}}"
homework.late-sign: late
homework.late-note: late, {{.percent}}% of its points lost
homework.late-now: The due time has passed. You can go on until {{.time}}, but lose {{.percent}}% of what you gain from now on.
homework.late-keeps: What you earned on time stays yours.
homework.late-exam: In an exam your last answer counts, so a change can also lower your mark.
homework.late-now-free: The due time has passed. You can go on until {{.time}} with no penalty, and your teacher will see that the work was late.
homework.late-sum: "Earned on time: {{.before}}{{.unit}}. Gained late: {{.gain}}{{.unit}}, less a penalty of {{.cost}}{{.unit}}. That makes {{.mark}}{{.unit}}."
homework.late-cost: The penalty for late work is {{.cost}}{{.unit}}.
homework.late-kept: "The mark from the due time stands, {{.before}}{{.unit}}: late work cannot lower it."
homework.extension-forgives: An extension also lifts the penalty from work that is already done, up to the new time.
homework.pool: Give each student only some of the problems
homework.draw: Problems to draw for each student
homework.draw-help: They are drawn at random from those in the list that are not for everyone. Those must be worth the same points.
homework.for-all: For everyone
homework.pooled: In the pool
homework.draws: Each student draws {{.count}} of the problems in the pool.
homework.bad-draw: "The number to draw must be a whole number, at least 1 and no more than the pool has: {{.count}}."
homework.uneven-pool: Give all the problems of the pool the same points, so that everyone has the same total. Or mark the odd one “For everyone”.
homework.draw-too-few: A student has already worked on more than {{.count}} of the problems in the pool, and would lose a mark. Draw more, or leave the pool as it was.
homework.not-set: This problem is not among those that were set.
homework.unset: not set
homework.redrawn: Problems drawn
homework.limit: Time limit
homework.limit-field: Time limit, minutes
homework.limit-help: Counted from when the student presses Begin; the problems are hidden until then. Leave empty for no limit.
homework.bad-minutes: Write a whole number of minutes, up to {{.limit}}.
homework.no-limit: This assignment has no time limit. To give a student longer, give them an extension.
homework.minutes: "{{.count}} {{.count|minute|minutes}}"
homework.plus-minutes: "+{{.count}} min"
homework.before-beginning: The problems appear when you begin, and you then have {{.limit}}. The clock cannot be paused, and runs on if you close the page.
homework.cut-short: The exam closes at {{.time}}, so you will have less than that.
homework.begin: Begin the exam
homework.not-begun: This exam has a time limit. Open its page and press “Begin the exam” to see the problems.
homework.time-left: "Time left:"
homework.ends-at: Ends {{.time}}
homework.nearly-up: Under five minutes.
homework.time-up: Time is up. The steps that you sent are saved.
homework.class-limit: For the class
homework.began: Began
homework.stops: Time is up
homework.extra-field: Extra time, minutes
homework.extra-help: It lengthens this student’s limit, even while they write, and moves their due time by as much.
homework.save-extra: Save the extra time
homework.reset-clock: Let them begin again
homework.clock-reset: Clock reset
homework.as-student: View as a student
homework.previewing: You are viewing this as a student. Nothing that you do here counts or is seen by the class.
homework.leave-preview: Back to the teacher’s page
homework.preview-dispute: A step cannot be disputed while you view an assignment as a student.
homework.copy: Copy to a class
homework.copy-help: The copy has the same problems, points and rules. Its students get their own numbers. No work, marks or extensions are copied.
homework.copy-to: Class
homework.copy-zone: The times below are in that class’s time zone.
homework.same-class: "{{.class}} (the same class)"
homework.no-class: You have no current class to copy this to
homework.sheets: Print sheets
homework.sheets-help: Each student has the same problems and numbers here as on screen. If you change the problems, print again.
homework.print: Print
homework.sides: What to print
homework.side-problems: Sheets
homework.side-answers: Answers
homework.side-solutions: Worked solutions
homework.key-to: "Key: {{.title}}"
homework.due-on: due {{.time}}
homework.answer: "Answer:"
homework.no-key: The checker cannot work this one out by itself.
homework.undrawn: Nobody drew this problem
