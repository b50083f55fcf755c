// Package steptrace checks the working in maths and physics, line by line.
//
// A [Problem] is one of these, or several of them as parts:
//
//   - a task of one line, such as "solve 3(x - 2) = 5x + 4", which is worked by rewriting
//   - quantities, givens and base formulas, from which a student finds what is sought
//   - a single answer, a formula with blanks, or a [Choice]
//
// [Task] makes the first from its line. [Load], [LoadFS] and [Parse] read any of them from
// a YAML file, and Load also knows the built-in problems by name.
//
// A student writes steps in any order, form or combination. For each, [Attempt.Step] says
// whether it is true, which moves or formulas it came from, and whether it only imitates
// work. Every kind of answer is a step: "2; 3" fills two blanks, "B" picks an option, and
// "b) x = 4" goes to part b.
//
// Load a Problem once and share it between goroutines. Start an [Attempt] for each
// student, and show them its [Attempt.Statement]. In one release the same problem, seed,
// steps and hints always give the same results, so an attempt can be stored as those and
// played again. A later release may correct a verdict: store the score too if it must stand.
package steptrace
