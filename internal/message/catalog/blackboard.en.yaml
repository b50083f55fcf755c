blackboard.many-lines: A blackboard may have {{.limit}} lines. Give one problem at a time.
blackboard.many-quantities: The working has more than {{.limit}} names. Give one problem at a time.
blackboard.no-working: There is no working. Under the statement, write the givens ({{=m = 2 kg}}), what is sought (a = ?) and the formulas ({{=F = ma}}).
blackboard.no-formula: No line is a formula for something unknown. Mark what is sought (a = ?), and write the formula that gives it ({{=F = ma}}).
blackboard.unreadable: '"{{.text}}" cannot be read. {{.why}}'
blackboard.continues-nothing: This line starts with "=", and no formula stands above it. Write what it is equal to.
blackboard.ask-name: 'In "{{.text}}", what is sought has no name of its own. Give it a letter, as in k = ?, and a formula for that letter.'
blackboard.not-a-number: The value of {{.name}} is not one number. Write a number and its unit. Vectors and matrices can be added in the editor or the problem file.
blackboard.not-scalar: '"{{.text}}" is not an equation between numbers. Write it by components, or add vectors and functions in the editor or the problem file.'
blackboard.no-formula-for: Nothing here determines {{.name}}. Write the formula that gives it.
blackboard.open: '{{.name}} cannot be found, as nothing gives {{.others}}. Add the missing value or formula.'
blackboard.disagrees: '{{.name}} comes to {{.value}} by the givens and the formulas, and this line has {{.stated}}. Correct the value, or the formula that leads to it.'
blackboard.given-twice: '{{.name}} is given as {{.value}}, and this line has {{.stated}}. Correct one of them, or use another letter if this is another quantity.'
blackboard.wrong: 'A student would lose marks for "{{.text}}", so correct it or leave it out. The tutor would say: {{.why}}'
blackboard.read-back: This line is taken for the formula {{.formula}}. If that is not meant, write it in letters.
blackboard.guessed-root: '{{.name}} has several possible values, and the greatest is taken. If you mean another, end the solution with it.'
blackboard.untold: 'The statement does not say that {{.name}} is {{.value}}. Add the number to it, unless its words tell or students are to know it.'
blackboard.not-full: As it is written, this solution would not earn a student full marks. {{.why}}
blackboard.never-full: 'These formulas and their answer would not earn full marks. {{.why}} Write each law in letters on a line of its own, and keep it out of the statement.'
blackboard.nothing-varies: No number can be varied, as the statement shows no given that may change. Write the givens' values into the statement.

blackboard.title: Find {{.name}}
blackboard.statement: Given {{.givens}}, find {{.sought}}.
blackboard.take: Take {{.givens}}.
blackboard.test: the solution on the blackboard

blackboard.short: Make a problem file from a statement and its worked solution
blackboard.long: |-
  TEXT is a file with the statement, and under it the solution as on a blackboard:

    A force of 10 N pulls a trolley of 2 kg. Find its acceleration.
    F = 10 N, m = 2 kg, a = ?
    a = F/m = 10/2 = 5 m/s^2

  The problem is written to FILE, or beside TEXT under its name. "-" reads standard input, or writes
  standard output. A range, as in "m = 2..5 kg", gives each student their own number.
  Any command that takes a PROBLEM also takes such a .txt file as it is.
blackboard.flag-vary: draw the numbers of the statement from ranges around yours

blackboard.text: The problem and your solution
blackboard.text-help: Type the statement, and under it work the problem as you would on a blackboard.
blackboard.vary: Give each student their own numbers
blackboard.make: Make the problem
blackboard.make-again: Make it again
blackboard.by-fields: Fill in the fields instead
blackboard.from-solution: It is quicker to type your worked solution, and have these fields filled in.
blackboard.save: Save and open in the editor
blackboard.faults: To mend
blackboard.notes: To look at
blackboard.line: Line {{.number}}
blackboard.quantities: Quantities
blackboard.name: Name
blackboard.meaning: What it is
blackboard.value: Value
blackboard.role-range: from {{.from}} to {{.to}}
blackboard.role-sought: sought
blackboard.formulas: Formulas that earn marks
blackboard.guide: For example
blackboard.try-example: Try this example
blackboard.more: All that you can write
blackboard.example: |-
  A block slides down a slope at 30°. The coefficient of friction is 0.2. Find the acceleration.
  α = 30°, μ = 0.2, a = ?
  along the slope: ma = mg sin α - F
  across the slope: N = mg cos α
  F = μN
  a = g(sin α - μ cos α) = 3.2 m/s^2
blackboard.rules: |-
  - `a = ?` marks what is sought, and `m = 2..5 kg` gives a range.
  - Greek letters may be spelt out: `alpha`, `mu`.
  - Constants such as `g` need not be given.
  - Your values are checked, and you can adjust everything afterwards.
blackboard.one-variant: "One student’s variant:"
blackboard.find: Find {{.name}}.
blackboard.find-interval: Find the interval.
blackboard.p-value: the p-value
blackboard.decide: What is the decision?
blackboard.reject: Reject $H_0$
blackboard.keep: Do not reject $H_0$
blackboard.unanswered: Your working has no formula for “{{.label}}) {{.ask}}”, so that question is left out. To ask it as a choice or a single answer, press “Add a part” in the editor.
blackboard.unlabelled: It is not clear which of your results answers which question. Start the working for each with its letter, as in the statement.
