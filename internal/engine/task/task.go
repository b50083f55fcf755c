// Package task reads an exercise that one line states, and prints it back.
//
//	solve 3(x - 2) = 5x + 4
//	solve sin x = 1/2 where 0 <= x < 2pi
//	Упростите выражение (a^2 - 1)/(a + 1)
//
// A line is a verb, a subject, and clauses in any order. docs/student/tasks.md defines it.
package task

import (
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// The limits of a task.
const (
	MaxUnknowns = 6
	MaxDigits   = 12 // significant or decimal
)

// A Verb says what is to be done, and so when the work is finished.
type Verb uint8

// The verbs.
const (
	Solve Verb = iota
	Simplify
	Expand
	Factor
	Evaluate
	Show
	Differentiate
	Integrate
	Reduce
	Find
	Balance
	Determine
)

// String returns the verb as it is typed in English.
func (v Verb) String() string {
	return [...]string{"solve", "simplify", "expand", "factor", "evaluate", "show", "differentiate", "integrate", "reduce", "find", "balance", "determine"}[v]
}

// A Task is an exercise whose working is a derivation. It never changes, so goroutines share it.
type Task struct {
	Verb Verb
	// Subject is a statement for Solve, where a system is an And; an Equal for Show;
	// a Derivative, or an Equal that is differentiated implicitly, for Differentiate;
	// an Integral for Integrate; a Matrix for Reduce; and an expression for the other verbs.
	Subject  *term.Term
	Unknowns []string // of Solve alone; its other letters are parameters
	Variable string   // of Differentiate and Integrate, or of the first operator in the subject
	Complex  bool     // over C: i is the imaginary unit, and the unknowns are complex
	Echelon  bool     // of Reduce: any echelon form will do
	ByRows   bool     // of Solve: the system was given as an augmented matrix, so the hints reduce that
	// Named are the matrices and vectors that have names. The subject has their values.
	Named    []Name
	Axes     int        // 2 or 3 if i, j and k are unit vectors, and else 0
	Polar    bool       // the answer is to be in polar form
	Form     Form       // of Evaluate and Simplify: how the answer is to be written, if that is said
	Property Property   // of Determine, whose Subject holds what it is [Task.Operated] on
	Goals    []Goal     // of Find, whose Subject is a Tuple of their matrices
	Reaction *Reaction  // of Balance, whose Subject is term.True
	Where    *term.Term // term.True if there is no condition
	Digits   int        // the significant digits that the answer needs; 0 if not asked
	Decimals int        // its decimal places; -1 if not asked
	// TakesLogForLn is set if a log with no base has been read as natural, which its author should know.
	TakesLogForLn bool
	// Givens are letters that a student may write for the numbers in it.
	Givens map[string]*term.Term

	// The subject and the condition as they were typed, with their degrees and intervals.
	// Where one is nil, its term is printed.
	writtenSubject, writtenWhere *notation.Line
	writtenValues                *notation.Line   // the "x = 3" of a written subject that is to be evaluated there
	augmented                    *term.Term       // the matrix of a system that is ByRows
	formulas                     int              // of Determine: how many of its operands are no numbers
	method                       string           // "by factorising", in its author's words
	misfit                       *message.Message // see [Task.Misfit]
}

// A Name stands for a matrix or a vector throughout a task.
type Name struct {
	Letter string
	Value  *term.Term
}

// FactorsNumber reports whether the task is to write a whole number as a product of primes.
func (t *Task) FactorsNumber() bool {
	_, whole := t.Subject.Int()
	return whole && t.Verb == Factor
}
