hint.find: Next, find {{.names}}.
hint.find-together: Several equations together will give you {{.names}}. Write one that you don't have yet.
hint.described: "{{.name}} ({{.about}})"
hint.links: Look for a formula that links {{.names}}.
hint.links-named: "This will help: {{.about}}. It links {{.names}}."
hint.formula: "Write this formula: {{.step}}"
hint.put-in: You have the formulas you need. Put the numbers into {{.equation}}.
hint.solve-for: You have the equations you need. Solve {{.equation}} for {{.name}}, and put the numbers in.
hint.arithmetic: Only arithmetic is left for {{.name}}. Work it out and write the result.
hint.letters: Substitute your formulas into one another until {{.name}} is written in the given letters alone.
hint.step: "Write this step: {{.step}}"
hint.value: "It comes to {{.step}}"
hint.plan-first: Find {{.names}}.
hint.plan-then: Then find {{.names}}.
hint.plan-more: Ask again when you get there, and I will list the rest.
hint.done: Nothing is left to do. The problem is solved.
hint.solve: Your equations are enough to give {{.name}}. Substitute one into another until it is the only unknown, and solve.
hint.transform: Transform the equation into a simpler one in {{.name}}, by the same operation on both sides or by a substitution. Then solve that.
