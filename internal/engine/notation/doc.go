// Package notation reads the formula language and prints it back.
//
// Calculator text, LaTeX and Unicode go in, mixed freely, with the [Vocabulary]
// of names that may be used. Trees come out: every ordinary reading of the text,
// the most natural first, or else one [Error] with its place and its cure.
// docs/student/formulas.md defines the language.
//
// The scanner reduces every spelling of a symbol to one token. The parser finds
// names among the tokens with the vocabulary's trie, and comes to a fork wherever
// the text is ambiguous. [Readings] runs it again down the other branches. With the names s, b and c:
//
//	s = \frac{1}{2}c²   one reading, however it is spelled
//	s = 72/2b           two: (72/2)·b first, and then 72/(2b). The judge takes the first that is true
//	s = 2*(c            none: an error at column 7, where the bracket opens
//
// A [Line] keeps what was written: chains of sides, with joints between them. A side is a [Node],
// and may be a set or a statement in brackets. [Line.Statements] makes trees of it all,
// [Node.WithoutSets] writes sets out as relations, and [Line.Plain] opens the brackets too, for
// a reader that knows only chains of expressions. Every part of a node is in its Args, the
// letter that a [Builder] binds included, so a new kind of node needs no new kind of walk.
//
// With the [OpenVocabulary], words are taken out of the tokens before each parse: see prose.go.
// [Vocabulary.OnPaper] does that for a problem's names, and adds the student's own: see paper.go.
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
