package notation

import (
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A Span is the runes [Start, End) of the text that was read, counted from 0.
type Span struct{ Start, End int }

// Join returns the least span that takes in both.
func (s Span) Join(other Span) Span { return Span{min(s.Start, other.Start), max(s.End, other.End)} }

// A Line is one reading of what a student or an author wrote.
type Line struct {
	// Let is the new name in "let k = m_1 + m_2". The line then has one chain,
	// whose first side is the definition.
	Let *Name
	// Continues is set for a line that starts with "=", "≈" or "~". A chain that starts so
	// has nil for its first side, which stands for the start of the line before.
	Continues bool
	// Answer is set for a line that is marked as the answer.
	Answer bool
	// Rejects is set if the line's words turn down the root that it states: "x = -2 (rejected)".
	Rejects bool
	// Lets is set if its words give letters their meanings, whether or not it is one definition.
	Lets bool
	// Supposes is set if its words only try or suppose what it states: "check x = 2", "if x > 3".
	Supposes bool
	// Condition is the text of what a remark supposes for the lines under it: the x > 3 of "if x > 3".
	Condition string
	// Conclusion is the text of an expression that its words end with, after its statements: the 1/4 of "x = 4 gives 1/4".
	Conclusion string
	// Words are those around its formulas, in lower case, and Introduces the letters that
	// they explain. Only [Vocabulary.OnPaper] keeps them.
	Words      string
	Introduces []Introduction
	// Legend says what its letters are taken for. Reading never sets it: that takes a problem.
	Legend message.Phrase
	// Chains are the line's statements as they were written, but that one with ± is
	// written out as twins. [Line.Statements] and [Line.Plain] are two simpler views.
	Chains []Chain
	// RowOperations are those that the line names, in order. A line may have nothing else.
	RowOperations []RowOperation
	Remark        string
}

// Equation returns the line of two sides and a relation.
func Equation(left *Node, relation Relation, right *Node) *Line {
	return &Line{Chains: []Chain{{Sides: []*Node{left, right}, Relations: []Relation{relation}}}}
}

// A Chain is sides joined by relations: A = B ≈ C. A bare expression or set has one side,
// and so has a statement in brackets or in words.
type Chain struct {
	Joint     Joint // how it follows the chain before
	Sides     []*Node
	Relations []Relation // Relations[i] stands between Sides[i] and Sides[i+1]
}

// A Joint is what stands between two chains of a line.
type Joint uint8

// The joints.
const (
	Comma Joint = iota // or a semicolon: it lists conditions, or else roots
	And
	Or
	Implies // ⇒
	Iff     // ⇔
	Twin    // "or", before the same chain with the other sign of ±
	Link    // "and", between the comparisons of one chain; only in a Junction
)

// A Relation is what stands between two sides of a chain.
type Relation uint8

// The relations.
const (
	Equal Relation = iota
	Approx
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	RowEquivalent // of matrices: A ~ B
	In            // ∈
	NotIn         // ∉
)

// A Node is an expression, a set or a statement. All its parts are in Args, so that a
// walk needs to know no kinds. Brackets leave no node, and nodes are never changed once read.
type Node struct {
	Op Op
	// Mixed marks a sum that was written as one number: 1½, 1 h 30 min, 30° 15'.
	Mixed bool
	// Numbered marks a Symbol that was written as one of its roots: x_2 for x.
	Numbered bool
	// Book marks a product or a mixed number that is printed with no sign where that is clear: 2x.
	// Reading never sets it.
	Book          bool
	InUnitVectors bool     // marks a Tuple that was written as 2i + 3j
	Partial       bool     // marks a Derivative that was written with ∂
	Side          int8     // of a Limit: -1 from the left, +1 from the right
	Primes        uint8    // of an Applied
	Func          Func     // of a Call
	Relation      Relation // of a Comparison
	Joint         Joint    // of a Junction
	Closed        [2]bool  // whether an Interval holds each of its ends
	Span          Span     // with its brackets, if it has any
	Args          []*Node

	Name    *Name      // of a Symbol, an Applied or a shorthand, and the letter of an Identity
	Number  Numeral    // of a Number or a Blank
	Unit    *unit.Unit // of a Measure
	Columns int        // of a Matrix, whose Args go by rows
	Bar     int        // the columns before the bar of an augmented Matrix, or 0
}

// A Numeral is a number as it was written, without a sign.
type Numeral struct {
	Text  string // in Go's syntax, with every digit kept: "2.50", "1.6e-19"
	Value float64
}

// An Op is the kind of a node.
type Op uint8

// The kinds of expression, of set and of statement.
const (
	Number    Op = iota
	Symbol       // a name
	Pi           // π
	Euler        // e
	Measure      // Args[0] in a unit
	Neg          // -Args[0]
	Add          // sums and products have two Args and lean left
	Sub          //
	Mul          // *, · or nothing; of two vectors, their scalar product
	Times        // ×: of two vectors, their cross product; otherwise Mul
	Div          //
	Pow          // of a matrix to the power -1, its inverse
	Bars         // |x| and abs(x): absolute value, length or determinant
	Transpose    // A^T
	Tuple        // (x, y): the scalar product of two vectors, or a vector of scalars
	Matrix       // [1, 2; 3, 4]
	Call         // Func(Args...)
	Identity     // E or I: the identity matrix, as large as the square matrix beside it
	Infinity
	Blank     // ?1, a gap to fill. Args[0], if there is one, is shown in it
	Ditto     // the first side of a line that continues, in [Line.Statements]
	plusMinus // ±Args[0] or Args[0] ± Args[1], which twins are printed with

	Applied      // the value of the function Name, or with Primes of its derivative: f(3), f'(x), and y' with no Args
	Piecewise    // a value, its condition, a value, its condition…
	Differential // d Args[0]
	Undefined    // the value of a limit that does not exist
	Ellipsis     // the … of 1 + 2 + … + n
	Unsaid       // the variable or a bound that an operator leaves out: (x²)', [x²]_0^1, lim f

	// The operators have a body, a variable and then their bounds. A variable that the
	// vocabulary lacks is the operator's own, and its Name has the ID -1.
	Derivative
	Integral  // with no bounds or two. Its variable may be any expression: ∫ f d(x²)
	Evaluated // [F]_a^b, or with one bound F at that point
	Limit
	Taylor // [f, x, a, n]: the polynomial of degree n about a
	Series // Σ

	Interval // from Args[0] to Args[1]
	Roster   // the set of its Args: {2, -3}, ∅
	Builder  // the set of Args[0] such that Args[1]: {x | x > 2}
	Reals
	Integers
	Naturals
	Union // these three have two Args and lean left
	Intersection
	Without

	Comparison // Args[0] Relation Args[1]
	Junction   // Args with a Joint between them. An And of none is true, and an Or of none false
)

// IsSet reports whether n can only be a set. Outside one, (1, 3) is a Tuple and [1, 3] a Matrix.
func (n *Node) IsSet() bool { return Interval <= n.Op && n.Op <= Without }

// IsOperator reports whether n is a derivative, an integral, an [Evaluated], a limit or a sum Σ.
func (n *Node) IsOperator() bool { return Derivative <= n.Op && n.Op <= Series }

// IsCalculus reports whether n is an operator, or another part of the notation of functions.
func (n *Node) IsCalculus() bool { return Applied <= n.Op && n.Op <= Series }

// IsStatement reports whether n is true or false, or is a list.
func (n *Node) IsStatement() bool { return n.Op >= Comparison }

// A Func is a function of the language.
type Func uint8

// The functions. Each takes one argument unless it says otherwise.
const (
	Sqrt Func = iota
	Root      // x, then the degree
	Exp
	Ln
	Log // x, then the base
	Sin
	Cos
	Tan
	Cot
	Sec
	Csc
	Asin
	Acos
	Atan
	Acot
	Asec
	Acsc
	Sinh
	Cosh
	Tanh
	Coth
	Sech
	Csch
	Asinh
	Acosh
	Atanh
	Acoth
	Asech
	Acsch
	Factorial
	Binomial // n, then k
	Floor
	Ceil
	Min   // two or more
	Max   // two or more
	Dot   // two
	Cross // two
	Det
	Trace
	Conj // the complex conjugate
	Re
	Im
	Arg
	Rank
	Adj // the adjugate

	Phi        // the standard normal distribution's probability of a value or less
	InvNorm    // its inverse
	TCDF       // the same for Student's: the value, then the degrees of freedom
	InvT       //
	ChiCDF     // and for χ²
	InvChi     //
	BinomCDF   // n, p, then k
	PoissonCDF // the mean, then k
	Median     // these three are of two or more
	Quartile1
	Quartile3

	// These are printed as their Name, and mean their argument: see shorthand.go.
	Shorthand   // of some working: Σx², normalcdf(…), P(Z < 1.25)
	Designation // it only says which number is meant: x̄, median(x), M(CO2)
	Event       // so does the probability of an event in the problem's own words: P(X > 70)
)

// A Name is a notation that an author or a student declared.
type Name struct {
	ID      int    // the declarer's own number for it
	Text    string // what to type: "v_0", "p(a,b)"
	Aliases []string
	LaTeX   string // how it is printed; made from Text if the declarer gives none

	spelling Spelling // if its LaTeX was made when it was declared
}
