function.bad-variable: "{{.name}} cannot be a function of this. Its variable must be a number and no function itself, and {{.name}} must not be under given: write its expression under is."
function.undefined: "Nothing says what the function {{.name}} is. Give its expression under is, or write a formula with {{.name}} alone on the left, such as v = dx/dt or x = x_0 + int(v, t, 0, t)."
function.circular: "The function {{.name}} is defined by way of itself, or of too many others. Define it by what is given."
function.not-expression: "Write just the expression for {{.name}}, such as x^2 - 4x, or one piece of it: 2x for x < 1."
function.bad-value: "{{.name}} is a value of a function, so it has one argument and cannot be given. Write a formula for it instead."
function.not-a-function: "In {{.text}}, nothing depends on the variable. Make the quantity a function with the key of."
function.cannot-work-out: "{{.text}} cannot be worked out here. Try numbers in place of its letters, or write its value as a formula."
function.no-limits: "This integral needs limits. Write them, or give {{.variable}} a range such as where: 0 <= {{.variable}} <= 5."
function.too-many: "The formulas may have at most {{.limit}} derivatives, integrals and values of functions. Split the problem."
function.form-not-sought: "A form is for a single quantity that is sought. Add {{.name}} to find, or take the form away."
function.bad-form: "{{.text}} is no form. Write expanded, factored or lowest-terms, or a pattern in the problem's variable, such as m x + c."
function.form-expanded: Give {{.name}} with the brackets multiplied out and like terms collected.
function.form-factored: Give {{.name}} as a product of factors.
function.form-lowest-terms: Give {{.name}} as one fraction in lowest terms.
function.form-pattern: Give {{.name}} in the form {{.form}}.
function.about-derivative: the derivative {{.text}}
function.about-integral: the integral {{.text}}
function.about-limit: the limit {{.text}}
function.about-series: the series {{.text}}
function.about-sum: the sum {{.text}}
function.about-value: the value {{.text}}
function.cannot-judge: "{{.text}} cannot be worked out from what this problem says. Write the step without it, or give an integral its limits."
function.not-everywhere: This does not hold for every {{.variable}} that it is about. If it is for a part of the range, say which, as in "for {{.variable}} < 2".
function.condition: This says which {{.variable}} you mean.
function.hint-value: Work out {{.name}}, by putting the value in.
function.editor-of: A function of
function.editor-of-help: Its variable. Formulas and students can then write f(3), f'(x) and integrals of it.
function.editor-is: Given as
function.editor-is-help: "Its expression, if the statement gives it. Part pieces with semicolons: x^2 for x < 1; 2x for x >= 1."
function.editor-form: Form of the answer
function.editor-form-help: expanded, factored, lowest-terms, or a pattern whose other letters stand for numbers.
function.not-set-up: These two sides are not equal. Check what you differentiate or integrate, the limits, and anything that is added.
function.about-trials: "{{.text}}, by trying whole numbers in turn"
function.bad-least: "Under least, write one inequality that has {{.name}} in it, such as 1/2^{{.name}} < 0.01. {{.name}} must not be given."
function.no-least: "No whole number {{.name}} that was tried meets this condition. Check it, or ask for less."
function.editor-least: The least whole number with
function.editor-least-help: An inequality, if students are to find the number by trial, as with the terms that a series needs.
