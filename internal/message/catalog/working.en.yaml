working.from-task: Start from the task
working.from-step: "Start from step {{.number}}"
working.part: The part that the next line is for
working.solution: Compare with the tutor's solution
working.rule-statement: Write the whole equation or inequality on each line. Join cases with “or”, and the equations of a system with “and”.
working.rule-answer: Finish with all the solutions, as in “x = 1 or x = 4” or “x < 2”, or with “no solution”. Leave out any root that fails its check.
working.rule-expression: Write the whole expression on each line, with or without = before it.
working.rule-matrix: Write the whole matrix on each line. “Matrix” opens a copy of the last one to change. You may name the row operation, but need not.
working.rule-results: Write each result on a line of its own, be it a reduced matrix, an equation or a vector, as in “v_1 = (1, 2)”. Any answer with the property that is asked for will do.
working.rule-reaction: Write the whole equation on each line, as in “2H2 + O2 -> 2H2O”. Change only the numbers in front of the formulas.
working.rule-moves: Take any route, as you would on paper. If a line jumps too far, you are asked for one in between.
working.rule-letter: "A check, a discriminant or a new letter (t = x^2) goes on a line of its own. Words after # are a remark."
working.rule-parts: To turn to another part, press its label, or start a line with it.
