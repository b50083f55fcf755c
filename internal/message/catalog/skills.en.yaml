skills.tab: Skills
skills.yours: Your skills
skills.next: Practise next
skills.practise: Practise
skills.why-weakest: "This is for the skill that needs practice most among those within reach: {{.skill}} ({{.record}})."
skills.why-new: "This brings in a new skill: {{.skill}}."
skills.why-also: "You will also need: {{.skills}}."
skills.course-done: This course has nothing more to suggest.
skills.any-course: Look in all the courses
skills.all-done: The problems that are open have nothing more to suggest.
skills.untried: Not tried
skills.weak: Needs practice
skills.learning: Getting there
skills.mastered: Mastered
skills.record: "{{.right}} of {{.tries}} right first time"
skills.none-yet: Solve a problem, and the laws and moves that you used will appear here.
skills.how: A bar is the estimated chance that you know a skill. It goes by your first try in each problem, without hints.
skills.private: Your teacher's view of skills has only the work that they set.
skills.method: How the estimates are made

skills.by-skill: The class by skill
skills.survey-help: These come from this class's assignments. Private practice is left out. Open a row to see the names.
skills.no-work: Skills will appear here once students have worked on an assignment.
skills.set: Set practice until mastered
skills.set-help: Tick skills above, or in a course below. Each student repeats a problem with new numbers until they have mastered them, which takes three rounds or more.
skills.title: Title
skills.default-title: Practice until mastered
skills.due-help: Leave it empty for no due time.
skills.points: Points for each skill
skills.points-help: 0 for practice with no mark.
skills.assign: Set it
skills.none-chosen: Tick at least one skill.
skills.no-exam: Practice until mastered needs feedback, so it cannot be in an exam.
skills.no-award: In practice until mastered, one line cannot decide the mark. Accept it as a step, or set the mark by hand.
skills.regraded: Every round will be judged again. The marks cannot fall. They rise if the new verdicts show more mastery, and the history will list those that do.
skills.no-late-work: Practice until mastered takes no late work. Give an extension instead.

skills.until-mastered: Until mastered
skills.drill-help: Each round has new numbers. Write these steps out, right first time and without hints, and the bars grow when you solve it. They never fall.
skills.rounds: Your rounds
skills.round: Round {{.number}}
skills.round-right: Right first time
skills.round-missed: A slip, or a step revealed
skills.round-unshown: A step skipped or hinted
skills.round-open: Not solved
skills.next-round: Next round
skills.give-up: Try other numbers
skills.see-progress: See your progress
skills.no-drill: This assignment has no such practice.
skills.no-more-rounds: There are no more rounds of this problem. Your progress stands. Ask your teacher how to go on.
skills.round-only: That is this round’s score. Your mark is for mastery, and grows with each round that is right first time.
