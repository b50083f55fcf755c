// Package rule knows the moves that textbooks teach, and plans a task's working with them.
//
// A [Rule] is the name of a kind of move, with its hints. A [Solver] applies rules to a line, and
// returns [Step]s: the whole new line, and whether it cost a move. The judge counts those moves, so
// a plan is as short as a good student's. The solver never decides whether a line is true.
//
// # Expressions
//
// A law rewrites one part of a line. A move applies a few laws in every place at once, and a
// strategy is a list of moves, the most urgent first. To plan is to make the first move that
// applies until none does, and a line is finished when none does, so the two cannot disagree.
// A move in a strategy therefore applies only where it is needed: simplifying factors a sum only
// if something will then cancel.
//
//	3/(x - 2) - 9/(x² - x - 2)
//	3/(x - 2) - 9/((x - 2)(x + 1))     factor: two denominators share x - 2
//	(3(x + 1) - 9)/((x - 2)(x + 1))    common-denominator
//	(3x + 3 - 9)/((x - 2)(x + 1))      expand: a sum may not keep brackets
//	(3x - 6)/((x - 2)(x + 1))          collect, which is free
//	3(x - 2)/((x - 2)(x + 1))          common-factor: it will cancel
//	3/(x + 1)                          cancel
//
// Trigonometric identities have no such order, and are searched among. A few forms that
// a teacher accepts, such as m - 1 + 1/(m + 1), finish a task although a move applies.
// An identity is shown by simplifying both sides until they meet.
//
// # Statements
//
// Statements are solved by descent. An "or" is solved case by case and an "and" condition by
// condition, and the workings are then laid side by side, so that parts which take the same move
// take it in one line. One relation is solved by the first tactic in a table whose result can be
// solved in turn. A new letter is solved for as an unknown of its own, and then put back:
//
//	9^x - 3^(x+1) = 54
//	t² - 3t = 54            substitute t = 3^x
//	...
//	t = 9 or t = -6         zero-product, and its factors solved for free
//	3^x = 9 or 3^x = -6     substitute-back
//	3^x = 9                 conclude, for free
//	x = 2                   equate-exponents
//
// Moves that may gain roots are made freely, and the roots are checked once, at the end.
//
// # Operators
//
// Derivatives, integrals, limits, sums and matrices are each a subject in the table of subject.go.
// A plan lets the subjects work their operators out, innermost first, and ends with algebra:
//
//	∫₀¹ 2x(x² + 1)³ dx
//	∫₁² u³ du       substitution
//	[u⁴/4]₁²        table-integral
//	2⁴/4 - 1⁴/4     put-in-limits
//	15/4            arithmetic, which is free
//
// Complex numbers have no operator. They are one more strategy, and one more table of tactics.
package rule
