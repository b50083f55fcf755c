task: solve a x + 1 = 7
given: {a: {from: 2, to: 6}}
hints: Undo the addition first.
