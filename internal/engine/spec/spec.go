// Package spec reads a problem file into what its author wrote, with the place of every value.
//
// It knows YAML and the keys of the format, and nothing of mathematics: formulas,
// units and numbers stay text, exactly as they were typed.
package spec

import "github.com/steptrace/steptrace/internal/message"

// A File is one problem. Lists and maps keep the author's order.
type File struct {
	Path      string
	Title     Prose
	Statement Prose
	Topic     Scalar
	Picture   *Picture

	Quantities      []Quantity
	Givens          []Given
	Find            []Scalar // with the names that Parts ask for, each once
	Parts           []Part
	Formulas        []Formula
	Stated          []Scalar
	Random          []Scalar // variables with their distributions: X ~ N(mu, sigma)
	Interchangeable [][]Scalar
	Mistakes        []Mistake
	Tolerance       float64 // relative; 0.01 unless the file says otherwise
	// Closed is set if a standard law that the formulas lack earns nothing.
	Closed  bool
	Scoring Scoring

	// Question is set for a problem that asks for answers alone, not for working.
	Question *Question
	// Task is set for a problem that is one task, and Choice for one that is a choice.
	// Each of its parts may be any of the three instead: see [File.Asked].
	Task   *Task
	Choice *Choice

	Tests []Test
}

// A Position is a place in a file. Lines and columns count from 1, columns in runes.
type Position struct{ Line, Column int }

// A Scalar is one value as it was typed. The zero Scalar is a key that was left out.
type Scalar struct {
	Text string
	Pos  Position // of the first rune of Text, inside any quotes
}

// Prose is text for people, given once or by language. It is a [message.Phrase].
type Prose struct {
	Texts map[message.Language]Scalar // text given once is under the empty language
	Pos   Position
}

// A Grid is a scalar, a list (a column) or a list of lists (a matrix), by rows.
type Grid[T Scalar | Value] struct {
	Rows, Columns int // both 0 for a scalar
	Cells         []T
}

// A Quantity declares a name.
type Quantity struct {
	Name       Scalar
	About      Prose
	Unit       Scalar
	Components Grid[Scalar]
	Where      []Scalar
	Integer    bool
	Aliases    []Scalar
	LaTeX      Scalar
	// Difference says whether a quantity in °C is a change of temperature.
	// It is nil when the author left that to be inferred.
	Difference *bool
	Precision  Precision

	// Of is the variable of a quantity that is a function, and Is the expression
	// that the statement gives it, in one piece or several: "2x for x < 1".
	Of Scalar
	Is []Scalar
	// Least is the condition that it is the least whole number to meet, from 1 up.
	Least Scalar
	// Form is how its value must be written if it is sought: a word such as "expanded", or a pattern such as "m x + c".
	Form Scalar
}

// A Precision says how an answer must be rounded. The zero Precision asks for nothing.
type Precision struct {
	Digits   int  // significant
	Decimals *int // places
}

// IsAsked reports whether there is any.
func (p Precision) IsAsked() bool { return p.Digits > 0 || p.Decimals != nil }

// A Given fixes a quantity.
type Given struct {
	Name  Scalar
	Value Grid[Value]
}

// A Value is one given: Fixed, a choice from OneOf, or a range.
type Value struct {
	Pos            Position
	Fixed          Scalar         // a number with its unit, another given's name, or "any"
	OneOf          []Grid[Scalar] // whole vectors or matrices when the Value is the whole given
	From, To, Step Scalar         // Step may be left out
	Count          int            // of the list that it is each entry of; 0 unless it is drawn so
}

// A Formula is one of the base formulas.
type Formula struct {
	ID       Scalar
	Equation Scalar
	About    Prose
	Hints    []Prose
	Weight   float64
}

// A Mistake is a known misconception.
type Mistake struct {
	InsteadOf Scalar
	Equation  Scalar
	Message   Prose
}

// A Task is an exercise that one line states, such as "solve 2x + 1 = 7".
type Task struct {
	Line Scalar
	// Variants are the same exercise with other numbers. A seed picks the Line or one of these.
	Variants []Scalar
	Hints    []Prose // the author's own, on how to begin
}

// A Picture is the statement's diagram.
type Picture struct {
	Pos       Position
	MediaType string // "image/svg+xml" or "image/png"
	Data      []byte
	Alt       Prose
}

// Scoring is the rule that turns an attempt into a score. A float is a share from 0 to 1.
type Scoring struct {
	Answer        float64 // of the score, for the answer; the rest is for the working
	BareAnswer    float64 // of Answer, for an answer with no working behind it
	FollowThrough float64 // of a formula's credit, when it was rightly applied to an earlier error
	Revealed      float64 // of a formula's credit, when a hint gave it away
	HintCost      float64 // of the score, lost for each hint
	FreeErrors    int     // wrong lines that cost nothing
	ErrorCost     float64 // of the working, lost for each further one
}

// MaxFreeErrors bounds [Scoring.FreeErrors].
const MaxFreeErrors = 1000

// DefaultScoring is the rule for a file that sets none.
func DefaultScoring() Scoring {
	return Scoring{Answer: 0.3, BareAnswer: 1.0 / 3, FollowThrough: 0.5, FreeErrors: 3, ErrorCost: 0.1}
}

// A Question asks for one formula, or for the missing parts of one.
type Question struct {
	// Template is the formula to complete, with each blank written ?1, ?2, …
	// It is left out when there is a single answer.
	Template Scalar
	Answers  []Answer // one for each blank
	Hints    []Prose
}

// An Answer is what one blank, or the whole question, expects.
type Answer struct {
	Formula Scalar
	Forms   []Scalar // "expanded", "factored", "lowest-terms", "with-unit"
	Digits  int      // significant digits; 0 for any number of them
	From    Scalar   // the expression that the question hands over, which earns nothing back
	Wrong   []WrongAnswer
}

// A WrongAnswer is an answer that the author has feedback for.
type WrongAnswer struct {
	Formula Scalar
	Message Prose
}

// A Test is a saved attempt with the results that the author expects.
type Test struct {
	Pos   Position
	Name  string
	Seed  uint64
	Each  bool // every step is the first of a fresh attempt
	Steps []Expectation
}

// An Expectation is a step and what should be said of it. Nil and empty fields are not checked.
type Expectation struct {
	Step     Scalar
	Verdicts []string // any of these will do
	Formulas []string // or moves, in a task; nil is not checked, and empty means that it shows none
	Bounds   []Bound
	Solved   *bool
	Code     string
}

// A Bound is what is expected of the progress or the score after a step: progress>0.
type Bound struct {
	Of       string // "progress" or "score"
	Relation string // "=", "<", "<=", ">" or ">="
	Limit    float64
}
