editor.library: Library
editor.new: New problem
editor.bank: Copy from the bank
editor.bank-lead: A copy is yours to change. The bank's own problems, and their formulas, are open to everyone for practice.
editor.copy: Copy
editor.import: Import
editor.imported: What became of the files
editor.files: Files
editor.files-help: "Choose a Moodle XML export, or problems exported from this library: .yaml or .json files with their pictures, or a .zip archive. Each question or file becomes a new problem, and nothing is replaced."
editor.refused: Not imported
editor.known: Already in your library
editor.needs-mending: A draft with faults to mend
editor.export: Export
editor.export-all: Export all
editor.download: Download
editor.empty: You have no problems of your own yet
editor.empty-lead: Type a word problem with its solution, or a task such as “solve 2x + 1 = 7”. Or paste a whole worksheet, start from the bank, or import your Moodle questions.
editor.archive: Archive
editor.unarchive: Bring back
editor.archived: Archived
editor.draft: Draft
editor.date-layout: 2 Jan 2006
editor.problem: The problem
editor.problem-lead: What the student reads.
editor.kind: What the student writes
editor.kind-working: A solution, step by step
editor.kind-answer: A single answer
editor.kind-fill: The blanks of a formula
editor.bilingual: In English and Russian
editor.in-english: '{{.label}} (EN)'
editor.in-russian: '{{.label}} (RU)'
editor.title: Title
editor.statement: Statement
editor.statement-help: 'Write {{.example}} where the value of the given v goes. Mathematics goes between dollar signs: $x^2$.'
editor.picture: Diagram
editor.picture-help: Optional. An SVG or a PNG of up to 1 MB.
editor.upload: Upload
editor.detach: Remove the diagram
editor.choose-picture: Choose a picture's file first.
editor.alt: What the diagram shows
editor.alt-help: It is read aloud to a student who cannot see it.
editor.formulas: Formulas
editor.formulas-lead: The laws that solve the problem, in letters and in any order. Students may rearrange and combine them as they like, and see what each is called beside the steps that use it.
editor.formulas-lead-question: Optional. They compute quantities that the answer uses.
editor.formula-n: Formula {{.number}}
editor.formula-about: What it is called
editor.weight: Weight
editor.weight-help: How much it counts beside the other formulas.
editor.id: Short name
editor.id-help: Tests and mistakes refer to it by this.
editor.add-formula: Add a formula
editor.stated-n: Stated equation {{.number}}
editor.stated-help: The statement gives it, so copying it earns nothing.
editor.add-stated: Add an equation from the statement
editor.undeclared: 'Not declared yet:'
editor.declare-all: Declare all
editor.hint-n: Hint {{.number}}
editor.hints-help: The gentlest comes first.
editor.add-hint: Add a hint
editor.quantities: Quantities
editor.quantities-lead: The names that a student may use. Units, such as m/s or kg, let the formulas be checked for dimensions.
editor.quantities-lead-question: Optional. Declare the names whose values change from student to student.
editor.quantity-n: Quantity {{.number}}
editor.name: Name
editor.about: Description
editor.unit: Unit
editor.where: Condition
editor.where-help: It picks the right root. Part several with semicolons.
editor.components: Components
editor.components-help: 'Of a vector: a_x, a_y. Of a matrix: p, q; r, s.'
editor.aliases: Other names
editor.aliases-help: A student may write any of them. Part them with commas.
editor.latex: How to typeset it, in LaTeX
editor.celsius: If it is in °C, it is
editor.celsius-infer: whichever the problem suggests
editor.celsius-temperature: a temperature
editor.celsius-change: a change of temperature
editor.integer: A whole number
editor.add-quantity: Add a quantity
editor.givens: Givens
editor.givens-lead: A value may have a unit (72 km/h) or be a vector ([1, 2]). A range or a list gives each student other numbers.
editor.given-n: Given {{.number}}
editor.draw: Kind
editor.fixed: Fixed
editor.range: Range
editor.choice: List
editor.letter: Letter
editor.by-component: By component
editor.value: Value
editor.from: From
editor.to: To
editor.step: Step
editor.choices: Values to choose from
editor.component-n: Component {{.number}}
editor.add-component: Add a component
editor.columns: Columns
editor.columns-help: For a matrix, whose components go by rows.
editor.ungiven: 'Give a value to:'
editor.add-given: Add a given
editor.find: What to find
editor.find-lead: One question, or parts with marks of their own.
editor.find-names: Quantities to find, with commas between
editor.unsought: 'Ask for:'
editor.part-n: Part {{.number}}
editor.ask: "{{.part}}: the question"
editor.part-find: Find
editor.marks: Marks
editor.label: Label
editor.label-help: Parts are a, b, c unless you say otherwise.
editor.add-part: Add a part
editor.mistakes: Known mistakes
editor.mistakes-lead: Optional. A student who makes one gets your words, however they rearrange it.
editor.mistake-n: Mistake {{.number}}
editor.wrong-formula: The wrong formula
editor.instead-of: In place of
editor.choose-formula: Choose a formula
editor.message: What to tell the student
editor.add-mistake: Add a mistake
editor.answer: Answer
editor.answer-lead: Anything equal to it is right, unless you ask for a form under "More".
editor.answer-n: Answer {{.number}}
editor.right-answer: The right answer
editor.template: Formula with blanks
editor.template-help: Write the blanks as ?1, ?2 and so on.
editor.blank-n: What goes in ?{{.number}}
editor.add-answer: Add an answer
editor.expanded: With the brackets multiplied out
editor.factored: Factorised
editor.lowest-terms: In lowest terms
editor.with-unit: With a unit
editor.handed-over: The expression to transform
editor.handed-over-help: It is shown, and copying it back earns nothing.
editor.digits: Significant digits
editor.wrong-n: Wrong answer {{.number}}
editor.add-wrong: Add a common wrong answer
editor.tests: Saved tests
editor.tests-lead: They are played again after every change. After => comes the reply that a step must get.
editor.test-n: Test {{.number}}
editor.test-name: Name of the test
editor.test-steps: Steps and their replies
editor.each: Each step starts a fresh attempt
editor.add-test: Add a test
editor.retest: The new replies are right
editor.marking: Marking and more
editor.tolerance: Tolerance
editor.tolerance-help: How far a rounded number may be off.
editor.score-answer: The answer's share
editor.score-answer-help: The rest of the score is for the working.
editor.score-bare: An answer with no working
editor.score-bare-help: It earns this much of the answer's share.
editor.score-follow: A right step after an error
editor.score-follow-help: It earns this much of its formula's credit.
editor.score-revealed: A formula that a hint gave away
editor.score-revealed-help: It earns this much of its credit.
editor.score-hint: The cost of a hint
editor.score-hint-help: Each takes this much off the score.
editor.interchangeable: Roots in any order
editor.interchangeable-help: Names that a student may swap. Part groups with semicolons.
editor.topic: Topic
editor.more: More
editor.remove: 'Remove: {{.row}}'
editor.comment: A note that students don't see
editor.accept: This is meant
editor.accepted: Keep quiet about the warnings that I accepted here
editor.checks: Checks
editor.unchecked: Not checked
editor.faults: "{{.count}} {{.count|fault|faults}}"
editor.warnings: "{{.count}} {{.count|warning|warnings}}"
editor.unfinished: Unfinished
editor.ready: Ready to assign
editor.sound: Nothing is wrong.
editor.sound-variants: Nothing is wrong in {{.count}} {{.count|variant|variants}}.
editor.preview: Preview
editor.variant: Variant
editor.no-preview: The numbers and the answer appear once the problem can be solved.
editor.computed: Computed answer
editor.worked: How it is found
editor.try: Try it as a student
editor.tried: Steps, one on each line
editor.tried-help: Try wrong ones too. A line with ? asks for a hint.
editor.no-replies: The replies appear once the problem can be solved.
editor.score: Score
editor.why: Why
editor.keep: Keep as a test
editor.nothing-tried: Try some steps first, on a problem that can be solved.
editor.graph: Graph of solutions
editor.graph-lead: A formula needs all that points to it. A quantity needs any one of the formulas that do.
editor.versions: History
editor.versions-lead: Open an earlier version and save it to bring it back.
editor.all-versions: Versions
editor.version: Version
editor.version-n: Version {{.number}}
editor.what-changed: What happened
editor.changed: When
editor.file: File
editor.old-version: This is version {{.number}}. Saving makes it the newest, in place of any draft.
editor.check: Check
editor.save: Save
editor.saved: Saved as version {{.number}}.
editor.saved-draft: Saved as a draft. It can be assigned once it passes the checks.
editor.saved-draft-beside: Saved as a draft. Until it passes the checks, version {{.number}} is the one to assign.
editor.unsaved: Unsaved changes
editor.restored: Your unsaved changes are back.
editor.discard: Discard them
editor.discard-ask: Discard your unsaved changes?
editor.undo: Undo
editor.unreachable: The server did not answer. Your work is kept in this browser; try again in a moment.
editor.not-saved: Not saved yet. Choose what to do above.
editor.overtaken: Since you opened this problem it has been changed in another tab, or from a dispute. What you typed is still here.
editor.see-theirs: See what was saved
editor.save-over: Save mine in its place
editor.save-copy: Save mine as a copy
editor.regrade: Preview the regrading
editor.new-task: One-line task
editor.kind-task: "A task, line by line: solve, simplify, integrate…"
editor.task: Task
editor.task-example: solve 3(x - 2) = 5x + 4
editor.task-help: 'Start with solve, simplify, expand, factor, evaluate, show, differentiate, integrate, reduce or find. You may add “for x”, “where x > 0” or “to 2 decimals”. No solution is needed: any route is checked.'
editor.task-more: Title, statement, diagram and hints
editor.parts: Parts
editor.parts-lead: Optional. Several tasks or questions, each with marks of its own.
editor.givens-lead-task: Optional. Write a letter in the task in place of a number, and give it a range or a list. Each student then gets other numbers.
editor.conditions: Conditions on the answer
editor.conditions-lead: Optional. Only those numbers are drawn whose roots meet them, such as whole or positive ones. Students are not told.
editor.unrestricted: 'Set a condition on:'
editor.formulas-lead-task: Optional. They compute letters of the task from the givens, so you can choose the root first. Students do not see them.
editor.solution: The tutor's solution
editor.solution-lead: Hints lead this way. Any other right working earns the same.
editor.no-solution: The tutor cannot finish this task itself, so its hints will stop short. It still checks each line.
editor.score-free: Wrong lines that cost nothing
editor.score-free-help: Besides these, a slip is free if the next line mends it.
editor.score-error: The cost of each further wrong line
editor.score-error-help: A share of the working, so that guessing does not pay. 0 turns this off.
editor.answer-digits: Significant figures in the answer
editor.answer-decimals: Decimal places in the answer
editor.products: 'Read as products. Click one if it is a single name:'
editor.restoring: Your unsaved changes are kept in this browser, but could not be brought back yet. Trying again…
editor.before-task: Words before the task
editor.count: How many
