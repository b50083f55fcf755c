choice.goal: Pick the answer
choice.wrong: That is not it.
choice.wrong-set: Those are not just the right ones.
choice.of-option: "{{.key}}: {{.said}}"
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
