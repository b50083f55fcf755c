assigned.new: New assignment
assigned.editing: Edit the assignment
assigned.create: Assign to the class
assigned.save: Save changes
assigned.cancel: Cancel
assigned.about: About
assigned.title: Title
assigned.instructions: Instructions
assigned.instructions-help: Optional. Students see them above the problems. Markdown and $formulas$ work here.
assigned.problems: Problems
assigned.choose: Tick problems from your library or the bank. Each is worth 1 point; add them to the list to change points or order.
assigned.your-library: Your library
assigned.add: Add ticked problems to the list
assigned.gone: A problem that is no longer available
assigned.public: "The built-in bank's formulas are public: anyone can get steptrace and solve its problems with any numbers. For a test that matters, write your own."
assigned.endless: "This assignment has no due time. So that practice cannot give its answers away, it keeps these problems closed for everyone on this server: {{.problems}}. They reopen when a due time passes, or the class is archived."
assigned.set-due: Set a due time
assigned.fixed: Same numbers for everyone
assigned.newer: Newer version in the library
assigned.points: Points
assigned.worth: "{{.points}} {{.points|point|points}}"
assigned.move-up: Move problem {{.count}} up
assigned.remove: Remove problem {{.count}}
assigned.times: Times
assigned.zone: In the class's time zone, {{.zone}}.
assigned.opens: Opens
assigned.opens-help: Leave empty to open at once.
assigned.due: Due
assigned.due-help: Work cannot be changed after it, unless you take late work. Leave empty for no due time.
assigned.due-at: Due {{.time}}
assigned.no-due: No due time
assigned.your-due: Due, extended for you
assigned.class-due: Due for the class
assigned.own-due: Due for this student
assigned.rules: Rules
assigned.hints: Hints
assigned.allow-hints: Allow hints
assigned.hints-help: By default, a step that a hint gave away earns nothing.
assigned.exam: Exam
assigned.exam-help: No hints, and no verdicts, progress or marks until the last student's time is up.
assigned.exam-rules: "This is an exam: every step is saved as you write it, and you will see the verdicts and your mark after it ends."
assigned.results-at: Results open {{.time}}.
assigned.over: This assignment is closed. Your work is saved and can no longer be changed.
assigned.to-assignment: Back to the assignment
assigned.scoring: Scoring
assigned.own-scoring: Use my own scoring rule
assigned.scoring-help: Otherwise each problem is scored by its own. It cannot change once students have begun.
assigned.each-problems: Each problem's own rule
assigned.share: "{{.what}}: {{.value}}"
assigned.share-answer: For the answer, % of the score
assigned.share-bare: For an answer with no working, % of that
assigned.share-follow: For a formula applied to an earlier error, %
assigned.share-revealed: For what a hint gave away, %
assigned.share-hint: Lost for each hint, % of the score
assigned.yes: "Yes"
assigned.no: "No"
assigned.out-of: "{{.part}} of {{.whole}}"
assigned.percent: "{{.value}}%"
assigned.upcoming: Not open yet
assigned.open: Open
assigned.closed: Closed
assigned.my-work: My work
assigned.no-work: Nothing has been set yet
assigned.no-work-help: Your teacher's assignments will appear here. Until then, you can practise.
assigned.practise: Practise
assigned.mark: Mark
assigned.marks: Marks
assigned.after-exam: After the exam
assigned.not-started: Not started
assigned.started: Started
assigned.solved: Solved
assigned.by-hand: Set by the teacher
assigned.held: Minimum set by the teacher
assigned.teacher-says: "Teacher:"
assigned.come-back: The problems will appear here when the assignment opens.
assigned.none: No assignments yet
assigned.none-help: Choose problems from the bank or your library, and each student gets their own numbers.
assigned.have-started: Started
assigned.mean: Average mark
assigned.report: Report
assigned.edit: Edit
assigned.history: History
assigned.changed: A problem has changed in the library. The class keeps the old version until you regrade.
assigned.behind: Some students' work is still judged by an older version.
assigned.still-writing: Results are hidden from everyone until the last extension ends, {{.time}}.
assigned.release: Release the results
assigned.release-title: Release the results now?
assigned.release-warning: Everyone whose time is up will see their verdicts and marks in “{{.title}}”, and could pass them on to a classmate who is still writing. Students with an extension see nothing until their own time is up.
assigned.delete: Delete the assignment
assigned.delete-title: Delete this assignment?
assigned.delete-warning: “{{.title}}” will be deleted with all of the students' work, their marks and its history. This cannot be undone.
assigned.student: Student
assigned.students-help: Choose a student to set a mark by hand or to give an extension.
assigned.no-students: Nobody has joined this class yet.
assigned.invite: Invite students
assigned.extension: Extension
assigned.extend: Save the extension
assigned.withdraw: Take it back
assigned.exam-extension: The whole class's results wait for this student, unless you release them. Results that are already out will be hidden again, but may have been seen.
assigned.saved: Saved.
assigned.engine-gives: The checker gives {{.mark}}.
assigned.see-working: See the working
assigned.your-mark: Your mark, out of {{.points}}
assigned.your-mark-help: Leave empty to use the checker's.
assigned.comment: Comment for the student
assigned.save-mark: Save the mark
assigned.save-step: Save
assigned.inherited: "The checker has been updated. The {{.count}} {{.count|attempt that it marked earlier keeps its|attempts that it marked earlier keep their}} verdicts and marks until you regrade."
assigned.reopen: Reopen the exam
assigned.hold: Hold the results back
assigned.hold-help: An exam’s verdicts and marks stay hidden until you release them.
assigned.holding: The exam has ended, and you are holding its results back.
assigned.results-held: Your teacher will release the results.
assigned.missed: Not opened before the exam ended
assigned.has-seen: This student has sat the exam and can see their results. With more time they could correct their work.
assigned.share-error: Lost for each further wrong line, % of the working
assigned.free-errors: Wrong lines that cost nothing
assigned.lenient: It was set before wrong lines had a cost, so they have none.
assigned.without-draft: "{{.title}} (without your latest changes, which have faults)"
assigned.until-mastered: Practice until mastered
assigned.secrets: What keeps an answer secret
