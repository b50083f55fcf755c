problem.undeclared: '{{.name}} is not declared. Add it under "quantities", or check its spelling.'
problem.circular: '{{.name}} is given in terms of itself. Give one of the names in the circle a number.'
problem.nested: '{{.name}} is a component, so it cannot have components of its own. For a matrix, write a list of lists.'
problem.not-interchangeable: '{{.name}} cannot be listed here. A group holds single numbers, and each name belongs to one group, once.'
problem.many-interchangeable: These names can be assigned in more than 120 orders. Keep a group to five names at most.
problem.given-stem: '{{.name}} stands for each of the interchangeable names, so it cannot be given. Give the quantity another name.'
problem.given-shape: '{{.name}} is {{.shape}}, and this value has another shape. Give one value for each of its components.'
problem.given-twice: '{{.name}} is given twice. Keep one of the values.'
problem.given-value: '"{{.text}}" is not a value. Write a number with an optional unit (72 km/h, 1/3), the name of another given, or "any".'
problem.given-unit: '{{.name}} is declared in {{.unit}} and given in {{.given}}, which measures something else. Correct one of the units.'
problem.twin-not-given: '{{.name}} is not given, so nothing can be given as equal to it. Give it a value, or write the equality under "formulas".'
problem.sought-given: '{{.name}} is both given and sought. Remove it from "given" or from "find".'
problem.range: A range needs "from" no greater than "to", and a "step" above zero, each a single number.
problem.components: If a name here is a vector or a matrix, list its "components".
problem.not-equation: A formula is an equation, such as "F = m*a". Write both of its sides.
problem.no-quantity: This equation has no quantity in it. Write it with the names under "quantities".
problem.not-condition: A condition compares two things, as in "t > 0". Write both of its sides.
problem.placeholder: 'The text asks for the value of {{.name}}, which is not given. Add it under "given", or take it out of the double braces.'
problem.whole: '{{.name}} is a whole number'
problem.dimensions: 'The dimensions disagree: {{.left}} against {{.right}}. Check the formula and the units of its quantities, and give any physical constant in it a unit.'
problem.contradiction: 'This formula contradicts {{.others}}: with their values its sides are {{.left}} and {{.right}}. Correct one of them, or remove a given that they already determine.'
problem.contradicts-givens: 'This formula is false for the givens: its sides are {{.left}} and {{.right}}. Correct it, or remove a given that it determines.'
problem.no-root: 'No real value of {{.names}} satisfies {{.formulas}}. Check the signs in the formulas and the values of the givens.'
problem.excluded: 'No solution meets the condition "{{.condition}}"; the values found are {{.values}}. Change the condition or the givens.'
problem.several-roots: '{{.name}} has several possible values: {{.values}}. Pick one with a condition, such as where: "{{.name}} > 0", or list roots that may come in any order under "interchangeable".'
problem.open: 'The givens and formulas do not determine {{.name}}. Add the missing formula or given.'
problem.too-hard: These formulas are too hard to solve together. Add "where" conditions, or rewrite some so that each gives one new quantity.
problem.too-large: Written out entry by entry, the formulas up to here are too large. Split the problem into smaller ones.
problem.task-open: "The task needs a value for {{.name}}, and the formulas do not give one. Give each of their other letters a value under \"given\"."
problem.task-inexact: "{{.name}} comes to {{.value}}, which is no exact fraction, so a task cannot show it. Write its formula into the task, or choose other givens."
problem.task-undefined: "The task divides by zero in {{.part}}. Change its numbers."
problem.task-lost-unknown: "With these numbers the task has no {{.name}} left in it. Keep its coefficient from being 0."
problem.task-false: "{{.identity}} is not an identity: its sides differ. Check it, or say where it holds: where x > 0."
problem.task-unsolved: "I can't find this task's answer exactly, so I can't tell whether \"{{.condition}}\" holds. Remove the condition, or compute the givens from a root."
problem.task-excluded: "No draw gives an answer for which \"{{.condition}}\" holds; one gives {{.answer}}. Widen the ranges, or draw the root and compute the givens from it."
problem.precision-not-sought: '"digits" and "decimals" say how to round an answer, and {{.name}} is not in "find". Add it there, or take the key away.'
