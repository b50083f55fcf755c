choice.goal: Pick the answer
choice.wrong: "{{.words}} is not the answer."
choice.wrong-set: "Something is missing, or does not belong, in {{.words}}."
choice.of-option: "{{.words}}: {{.said}}"
choice.quoted: "“{{.words}}”"
choice.only-one: Pick just one of the options.
choice.type-one: Pick one option by its letter, from A to {{.last}}.
choice.type-several: Pick all the right options by their letters, from A to {{.last}}, with commas between them.
choice.first-try: Only the first try earns marks.
choice.second-try: A second try earns a third of the marks, and later ones nothing.
choice.plan: Decide for yourself first, and then test each option against that.
choice.reveal: "The answer is {{.keys}}: {{.words}}"
choice.score-tries: a pick earns less after a wrong one
choice.score-partly: the pick is partly right
choice.how-many: A choice needs from 2 to {{.limit}} options. Write them as a list.
choice.none-marked: 'No option is right. Give one "right: true", or a condition, as in "right: v > 30".'
choice.none-right: No option is right with these numbers. Make the conditions cover every case.
choice.open: Which option is right depends on {{.name}}, and that has no number. Give it a value, or a formula.
choice.lint-all-right: Every option is right, so any guess earns marks. Add a wrong one.
choice.lint-twice: Two options read the same. Change one, or the ranges of the givens in them.
choice.lint-overlap: This option is right together with another, and the student may pick only one. Part their conditions, or set "several".
choice.tick-one: Pick one.
choice.tick-several: Tick all that are right.
choice.tick-first: Pick an option first.
choice.save: Save the answer
choice.kind: A choice among options
choice.lead: Each student gets the options in an order of their own.
choice.option-n: Option {{.number}}
choice.is-right: Right
choice.option-more: Feedback, or a condition
choice.when: Right if
choice.when-help: A condition on the quantities, in place of the tick. A student who got one of them wrong earlier earns part marks for the option that follows from it.
choice.stays-last: Keep it last
choice.add-option: Add an option
choice.picks: The student picks
choice.picks-auto: Several, if more than one is ticked as right
choice.picks-one: Any one right option
choice.picks-several: All the right options
choice.ordered: Do not shuffle
choice.need-options: Write at least two options.
choice.need-right: Tick the option that is right.
