explain.claim: "{{.claim}}: {{.why}}"
explain.false: At the solution the left side is {{.left}} and the right side {{.right}}.
explain.dimensions: Its dimensions disagree.
explain.rejected-root: It holds for a root that a "where" turns down.
explain.accident: It is true at the solution, but no set of formulas keeps it true while all its quantities move. If it is a real law, add it to the problem.
explain.undecided: It is true at the solution, and the search for its formulas ran out of budget.
explain.bare-value: The value is right, and no earlier step leads to it.
explain.fitted: It is true, but anyone who knew two values could fit its constant.
explain.own-work: It follows from the earlier steps and the givens.
explain.trivial: It says nothing about the unknowns.
explain.copy: It only copies a stated equation.
explain.inequality: A comparison shows nothing, and is judged at {{.values}}.
explain.reading: Its numbers read back as {{.reading}}.
explain.follows: It shows {{.formulas}}.
explain.held: Its numbers stand for {{.values}}.
explain.values: There {{.values}}.
explain.rounded: It holds to the rounding of its numbers.
explain.untested: This comparison was not tested, since the reply would tell the student about {{.values}}.
