// Package notation reads the formula language and prints it back.
//
// Calculator text, LaTeX and Unicode go in, mixed freely, with the [Vocabulary]
// of names that may be used. Trees come out: every ordinary reading of the text,
// the most natural first, or else one [Error] with its place and its cure.
// docs/formulas.md defines the language.
//
// The scanner reduces every spelling of a symbol to one token. The parser finds
// names among the tokens with the vocabulary's trie, and comes to a fork wherever
// the text is ambiguous. [Readings] runs it again down the other branches.
//
// The work on any input is bounded, and nothing here knows a value or a shape.
package notation

// The limits of one line.
const (
	MaxRunes    = 2000 // its length
	MaxNesting  = 100  // brackets, signs, powers and functions inside one another
	MaxMatrix   = 12   // rows or columns of a matrix
	MaxSides    = 32   // sides of a chain
	MaxChains   = 32   // chains
	MaxReadings = 32   // readings offered
)
