// Package steptrace checks the working in maths and physics, line by line.
//
// A teacher lists a problem's quantities, givens and base formulas in a YAML file.
// A student writes steps in any order, form or combination. For each step the package
// says whether it is true, which formulas it came from, whether it only imitates work,
// and how far the solution has come.
//
// Load a [Problem] once and share it between goroutines. Start an [Attempt] for each
// student, and give it their steps. The same problem, seed and steps always give the
// same results, so an attempt can be stored as its lines and played again.
package steptrace
