solutions.short: List or count the solutions of a problem, and work one through
solutions.flag-count: print only the number of solutions
solutions.flag-limit: the most solutions to list
solutions.flag-work: which solution to work through
solutions.bad-number: --limit and --work take a whole number from 1 to {{.most}}.
solutions.no-such: There is no solution {{.number}}; the last is {{.count}}.
solutions.heading: Solutions
solutions.more: "…and {{.count}} more."
solutions.lower-bound: The search stopped early, so there may be more solutions than this.
solutions.worked: Solution {{.number}}, worked
solutions.given: "Given: {{.values}}"
solutions.answer: "Answer: {{.values}}"
solutions.in-letters: "{{.name}}, in terms of the given letters"
solutions.none: "The tutor knows no way to finish this task. It can still judge a student's lines."
