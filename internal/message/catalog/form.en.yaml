form.fill-in: Fill this in.
form.need-formula: Write the formulas that solve the problem.
form.need-quantity: Declare the quantities that the formulas use.
form.need-find: Say what is to be found.
form.need-component: Add a value for each component.
form.need-blank: Add an answer for each blank.
form.bad-columns: The number of components ({{.count}}) must divide into this many columns. Leave it empty for a vector.
form.unknown-name: '{{.text}} is not declared. Add it to the quantities, or check its spelling.'
form.undeclared: '{{.name}} is not declared. Add it to the quantities, or check its spelling.'
form.nested: '{{.name}} is a component, so it cannot have components of its own. For a matrix, put semicolons between the rows.'
form.given-value: '"{{.text}}" is not a value. Write a number, with a unit if you like (72 km/h, 1/3), or the name of another given.'
form.twin-not-given: '{{.name}} is not given, so nothing can be given as equal to it. Give it a value, or write the equality as a formula.'
form.sought-given: '{{.name}} is both given and to be found. Remove it from one of the two.'
form.components: If a name here is a vector or a matrix, list its components under "More" beside that quantity.
form.no-quantity: This equation has no quantity in it. Write it with the names of the quantities.
form.placeholder: The text asks for the value of {{.name}}, which is not given. Add it to the givens, or take it out of the double braces.
form.several-roots: '{{.name}} has several possible values: {{.values}}. Pick one with a condition such as {{.name}} > 0, under "More" beside that quantity. Roots that may come in any order go under "Marking and more".'
form.too-hard: These formulas are too hard to solve together. Give the quantities conditions, or rewrite some formulas so that each gives one new quantity.
form.twice: '"{{.key}}" is used twice. Rename one of them, or remove it.'
form.small-group: A group needs at least two names, as in x_1, x_2.
form.no-such-formula: There is no formula "{{.word}}". Choose another.
form.unknown-blank: '{{.mark}} has no answer. Number the blanks from ?1 to ?{{.count}}, or add an answer.'
form.picture-missing: The picture "{{.file}}" is missing. Upload it, or remove it.
form.untranslated: This text is in one language, though others are in both. Add the translation.
form.unused-formula: No solution uses this formula, so it earns nothing. Add the formula that links it to the answer, or remove it.
form.undetermined: No solution uses this formula, as nothing determines its {{.name}}. Add the missing formula or given, or remove it.
form.equal-givens: '{{.name}} and {{.other}} are the same number, so mixing them up goes unnoticed. Change one, or if they must be equal, write {{.other}} as the value of {{.name}}.'
form.two-angles: Two angles fit {{.name}}, and the principal one was taken. Say which you mean with a condition, such as {{.name}} < 90 deg.
form.one-variant: All {{.count}} {{.count|variant|variants}} have the same numbers, since other draws fail or coincide. Widen the ranges.
form.of-statement: statement
form.of-formulas: formulas
form.of-quantities: quantities
form.of-givens: givens
form.of-question: question
form.of-mistakes: mistakes
form.of-marking: marking
form.of-tests: tests
form.of-notes: notes
form.need-title: Give the problem a title.
form.need-statement: Write what the student is asked.
form.need-task: Write the task.
form.with-numbers: (When {{.values}}.)
form.some-numbers: (With some of the numbers that are drawn.)
form.saved-test: 'For "{{.step}}", {{.why}}. The tutor replies "{{.reply}}" Correct the test or the problem.'
form.hidden-unit: 'The units disagree: {{.left}} against {{.right}}. Check those of the quantities, above all of the answer. Go on only if a number here stands for a quantity, as 5 does in h = 5t^2.'
form.solved-otherwise: the test and the tutor disagree on whether the problem is now solved
