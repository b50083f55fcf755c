graph.title: The ways to solve the problem
graph.title-of: "{{.title}}: the ways to solve it"
graph.stated: in the statement
graph.or: or
graph.finds-from: "From {{.needs}}, use {{.formulas}} to find {{.finds}}."
graph.finds: "Use {{.formulas}} to find {{.finds}}."
graph.finds-nothing: "No solution uses {{.formulas}}."
graph.key-sought: sought
graph.key-quantity: found on the way
graph.key-given: given
graph.key-formula: formula
graph.key-shown: shown
graph.key-next: next
graph.key-stuck: stuck here
graph.key-heat: the redder, the more are stuck
graph.key-unused: in no solution
graph.key-together: solved together
graph.key-or: any one way will do
graph.short: Draw the ways to solve a problem, as SVG or DOT
graph.long: |-
  Write a problem's AND/OR graph to standard output, as SVG.
  With a file of STEPS ("-" for standard input), colour the formulas that they show and the one that comes next.
  A task is drawn as the chain of the tutor's own moves, coloured as far as the steps have come.
graph.flag-dot: write DOT, for Graphviz
graph.flag-route: "draw one solution: the student's, or else the author's"
graph.flag-no-equations: name the formulas without writing them out
graph.no-working: "{{.name}} is not solved by listed formulas, so it has no graph. “steptrace solutions” shows how it is solved."
