catalogue.title: Problems
catalogue.welcome: Pick a problem and solve it your own way. Every line is checked as you write it.
catalogue.search: Search the problems
catalogue.go: Search
catalogue.courses: Courses
catalogue.course-unit: "{{.course}} · {{.unit}}"
catalogue.local: Our own problems
catalogue.local-about: Added on this site
catalogue.no-course: There is no such course, or all its problems are closed for practice just now.
catalogue.start: Start
catalogue.continue: Continue
catalogue.count: "{{.count}} {{.count|problem|problems}}"
catalogue.optics: Optics
catalogue.waves: Oscillations and waves
catalogue.algebra: Algebra
catalogue.chemistry: Chemistry
catalogue.electricity: Electricity
catalogue.geometry: Geometry
catalogue.heat: Heat
catalogue.equations: Equations and systems
catalogue.inequalities: Inequalities
catalogue.numbers: Numbers and fractions
catalogue.powers: Powers, roots and logarithms
catalogue.trigonometry: Trigonometry
catalogue.calculus: Calculus
catalogue.linear-algebra: Linear algebra
catalogue.mechanics: Mechanics
catalogue.statistics: Statistics
catalogue.other: Other problems
catalogue.find: "Find: {{.what}}"
catalogue.one-answer: Give the answer in one line
catalogue.fill-in: Fill in the blanks
catalogue.started: Started
catalogue.solved: "Solved · {{.score}}"
catalogue.solved-count: "{{.solved}} of {{.total}} solved"
catalogue.found: "{{.count}} {{.count|problem|problems}} found"
catalogue.none: No problem matches
catalogue.try-again: Try fewer words, or look through the courses.
catalogue.show-all: Show all problems
catalogue.closed: "{{.count}} {{.count|problem is|problems are}} closed for practice just now. What a class is solving for a mark comes back when its assignment ends."
catalogue.closures: What has closed them
catalogue.closed-problem: Problem
catalogue.closed-by: Class and assignment
