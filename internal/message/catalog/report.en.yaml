report.none: There is no such report, or it is about a class that you do not teach.
report.title: "{{.what}} · {{.of}}"
report.reports: Reports
report.marks: Marks
report.grades: Marks
report.details: Details
report.stuck: Where they are stuck
report.errors: Common errors
report.doubts: Steps to look at
report.assignment: Assignment
report.to-assignment: Open the assignment
report.to-assignments: Go to the assignments
report.to-disputes: "{{.count}}: open the disputes"
report.download: Download the marks as
report.problems: Problems
report.all-problems: All problems
report.n-of: "{{.count}} of {{.total}}"
report.more: "{{.count}} more"
report.live: Live
report.paused: Paused
report.offline: No connection. Trying again…
report.refused: Updates have stopped. Reload the page.
report.pause: Pause
report.resume: Resume
report.no-students: There are no students in this class yet
report.no-students-next: Share the class's code or import a roster, and their marks will appear here.
report.add-students: Add students
report.no-problems: This assignment has no problems yet
report.no-assignments: No assignment has opened yet
report.no-assignments-next: Each assignment gets a column here when it opens.
report.grid-intro: Choose a mark to replay the attempt, or a problem to see where the class is stuck.
report.grades-intro: Choose an assignment for its report, or a total for that student's marks.
report.grid-caption: Points by student and problem
report.grades-caption: Points by student and assignment
report.have-started: Have started
report.have-finished: Have solved everything
report.average: Average, once started
report.await-decision: Await your decision
report.legend: What the signs mean
report.worth: out of {{.points}}
report.student: Student
report.login: Login
report.problem: Problem
report.mark: Points
report.total: Total
report.out-of: Out of
report.percent: Percent
report.engine-percent: Automatic mark, %
report.progress-percent: Progress, %
report.state: State
report.notes: Notes
report.comment: Your comment
report.solved: solved
report.started: in progress
report.not-started: not started
report.provisional: provisional
report.manual: set by hand
report.held: a minimum, from a regrading or a dispute
report.stuck-intro: A student without the answer counts at each formula or move that could come next in their own way of solving.
report.stuck-count: "stuck: {{.count}}"
report.no-graph: This problem has no formulas to follow, so there is no graph. Those still at work are listed here.
report.by-formula: Students by formula
report.formula: Formula
report.stuck-here: Stuck here
report.have-shown: Have shown it
report.had-hints: Had a hint
report.who-is-stuck: Who is stuck
report.finishing: The answer
report.finishing-about: they have all the formulas
report.errors-intro: Every wrong line counts here, even one that was put right. Lines that only carry on from an earlier error do not. Choose a name to see the line in its attempt.
report.doubts-intro: These steps are true, but they earned nothing by themselves. That alone says nothing about the student, who may have worked on paper or found a way that the problem lacks. Look at the attempt, or ask.
report.no-errors: No errors so far
report.no-doubts: No steps need a second look
report.come-back: This page fills in as the class works.
report.students-of: "{{.count}} of {{.total}} {{.total|student|students}}"
report.solved-in-full: solved in the end
report.was-edited: edited
report.was-withdrawn: withdrawn
report.about-mistake: A known mistake of this problem, in the words that students are given.
report.code-sign: A wrong sign
report.code-factor: A factor missing, extra or wrong
report.code-power: A wrong power, or a fraction upside down
report.code-swapped-name: One quantity in place of another
report.code-swapped-function: One function in place of another
report.code-missing-term: A missing term
report.code-degrees: Degrees and radians mixed up
report.code-unit: Units not converted, or wrong
report.code-rounding: Rounding
report.code-arithmetic: Arithmetic
report.code-undefined: An expression that has no value
report.code-dimensions: Dimensions that disagree
report.code-rejected-root: A root that the problem rules out
report.code-inequality: A comparison that is false, or came before its value
report.code-incomplete: Only some of the answers
report.code-false-link: A right answer in a false chain
report.code-false: Wrong, with no single slip to explain it
report.about-false: If many of these are alike and the problem has formulas, add a known mistake to it.
report.code-unreadable: Lines that could not be read
report.about-unreadable: These cost nothing, but a word about the notation may help.
report.code-accident: True, but not from this problem's formulas
report.about-accident: It may be a coincidence of the numbers, or a sound way that the problem lacks. If it is sound, add its formula.
report.code-undecided: Too large a step to check
report.about-undecided: The checker could not tell which formulas it comes from or, in a task, whether it is true.
report.code-assumed: A value that the problem leaves open
report.about-assumed: The student chose a number for a quantity that is not given.
report.code-bare-value: A right value before its working
report.about-bare-value: No earlier line leads to it. It may have been worked out in the head or on paper.
report.code-fitted: True, with a number that no line explains
report.about-fitted: Some steps may have been done elsewhere.
report.code-form: True, but not in the form asked for
report.code-copy: The question, restated
report.code-other: Other
report.all-marks: Marks on this assignment
report.working: The working
report.first: To the start
report.back: Back one event
report.forward: On one event
report.last: To the end
report.exam: This is an exam, so the student saw no verdicts while writing.
report.no-steps: No step is written at this point.
report.reason: "Reason:"
report.reasons-note: Students never see the reasons, which can give the answer away.
report.by-dispute: counts by a dispute
report.timeline: What happened
report.mark-now: The mark now
report.automatic: "The automatic mark is {{.points}}."
report.event-open: Opened
report.event-submit: Wrote step {{.number}}
report.event-edit: Edited step {{.number}}
report.event-withdraw: Withdrew step {{.number}}
report.event-hint: Asked for a hint
report.event-plan: Asked for a plan
report.event-allow: Step {{.number}} counts by a dispute
report.event-disallow: Step {{.number}} no longer counts by a dispute
report.event-rejudge: Checked again
report.after-seconds: "+{{.count}} s"
report.after-minutes: "+{{.count}} min"
report.after-hours: "+{{.count}} h"
report.after-days: "+{{.count}} {{.count|day|days}}"
report.by-move: Students by move
report.move: Move
report.have-made: Have made it
report.no-move: the tutor knows no next move
report.code-lost-root: A lost solution
report.code-extra-root: A value that does not satisfy the task
report.code-leap: True, with the lines before it missing
report.about-leap: It is too far from any earlier line. The steps between may have been done in the head or on paper.
report.guessing: "Many lines here were wrong, or only tried values out: {{.blind}} of {{.lines}}. Guessing looks like this, and so does being stuck. It may be worth asking."
report.event-restore: Put step {{.number}} back
