package blackboard

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A quantity is one of the working's names. The ID of its name is its slot.
type quantity struct {
	*notation.Name
	line   int // that gives or asks for it, or else the first that has it
	source source
	// values are those that the teacher wrote for it. A given's own is the first.
	values []amount
	bounds *bounds
	// mention is where the statement has its value.
	mention *mention
	// A list of data has entries, and each of those has its list.
	entries []*quantity
	list    *quantity

	unit    *unit.Unit
	kind    *law.Kind
	about   string
	where   []string
	integer bool
}

// A source is where a quantity's value comes from.
type source uint8

const (
	fromFormulas source = iota
	sought
	fromTeacher
	fromLibrary
)

func (q *quantity) slot() int32   { return int32(q.ID) }
func (q *quantity) isGiven() bool { return q.source >= fromTeacher }

func (q *quantity) node() *notation.Node { return &notation.Node{Op: notation.Symbol, Name: q.Name} }

// say starts a message about the quantity.
func (q *quantity) say(id string) message.Message {
	return message.New(id).WithPhrase("name", q.Formula())
}

// quantity returns that of a name, which it declares if it is new.
func (b *board) quantity(name *notation.Name) *quantity {
	if known := b.vocabulary.Lookup(name.Text); known != nil && known.ID >= 0 {
		return b.quantities[known.ID]
	}
	q := &quantity{Name: &notation.Name{ID: len(b.quantities), Text: name.Text, Aliases: name.Aliases, LaTeX: name.LaTeX}}
	// The reader takes the р of F_тр for a Latin letter.
	if s := notation.SpellingOf(name.Text); strings.ContainsFunc(s.Index, isCyrillic) && !strings.Contains(name.Text, "(") {
		q.Text = s.Stem + "_" + s.Index
	}
	if glued := gluedIndex.FindStringSubmatch(name.Text); glued != nil {
		q.Text, q.Aliases, q.LaTeX = glued[1]+"_"+glued[2], []string{name.Text}, ""
	}
	b.quantities, b.vocabulary = append(b.quantities, q), b.vocabulary.With(q.Name)
	return q
}

// gluedIndex matches a name such as Fтр or vx.
var gluedIndex = lazyregexp.New(`^([\p{Latin}\p{Greek}])(\p{Cyrillic}+\d*|[xyz])$`)

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }

// quantitiesIn returns those of some trees, each once.
func (b *board) quantitiesIn(trees ...*notation.Node) (found []*quantity) {
	for _, tree := range trees {
		walk(tree, func(n *notation.Node) {
			if n.Op == notation.Symbol && !slices.Contains(found, b.quantity(n.Name)) {
				found = append(found, b.quantity(n.Name))
			}
		})
	}
	return found
}

// having returns the quantities that pass a test.
func (b *board) having(test func(*quantity) bool) []*quantity {
	return slices.DeleteFunc(slices.Clone(b.quantities), func(q *quantity) bool { return !test(q) })
}

// kindsOf returns the kinds that a name is usual for, or else that its letter is without the index.
func kindsOf(name *notation.Name) []*law.Kind {
	s := notation.SpellingOf(name.Text)
	if kinds := law.KindsOf(s); len(kinds) > 0 {
		return kinds
	}
	stem := notation.Spelling{Stem: strings.TrimRight(s.Stem, "'")}
	if stem.Stem != "Δ" && len(law.KindsOf(stem)) == 0 {
		stem.Stem = strings.TrimPrefix(stem.Stem, "Δ")
	}
	return slices.DeleteFunc(slices.Clone(law.KindsOf(stem)), (*law.Kind).IsConstant)
}

// An amount is a value as it was written.
type amount struct {
	tree   *notation.Node // with the unit
	number float64
	unit   *unit.Unit // or nil
}

// amountOf returns the value of a tree of numbers, and whether it has one.
func amountOf(n *notation.Node) (amount, bool) {
	if hasNames(n) {
		return amount{}, false
	}
	value, err := expr.Lower(n, nil)
	if err != nil || !value.IsScalar() {
		return amount{}, false
	}
	a := amount{tree: n, number: new(expr.Tape).Eval(value.Cells[0], nil)}
	if last := n; last.Op == notation.Measure || last.Mixed || last.Op == notation.Neg {
		for last.Op != notation.Measure && len(last.Args) > 0 {
			last = last.Args[len(last.Args)-1]
		}
		if a.unit = last.Unit; a.unit != nil {
			a.number = (a.number - a.unit.Offset) / a.unit.Scale
		}
	}
	return a, expr.Finite(a.number)
}

// measure returns a number in a unit, which may be nil.
func measure(number float64, u *unit.Unit) amount {
	const digits = 12
	return amount{expr.Numeral(number, digits, u), number, u}
}

// amountIn is measure for a number in Go's syntax, which keeps its digits. It reports whether that is finite.
func amountIn(digits string, u *unit.Unit) (amount, bool) {
	size, negative := strings.CutPrefix(digits, "-")
	value, err := strconv.ParseFloat(size, 64)
	tree := &notation.Node{Op: notation.Number, Number: notation.Numeral{Text: size, Value: value}}
	if negative {
		tree, value = &notation.Node{Op: notation.Neg, Args: []*notation.Node{tree}}, -value
	}
	if u != nil {
		tree = &notation.Node{Op: notation.Measure, Unit: u, Args: []*notation.Node{tree}}
	}
	return amount{tree, value, u}, err == nil
}

func (a amount) si() float64 {
	if a.unit == nil {
		return a.number
	}
	return a.number*a.unit.Scale + a.unit.Offset
}

func (a amount) text() string { return a.tree.Text() }

// isWorkedOut reports whether it has no arithmetic left in it.
func (a amount) isWorkedOut() bool {
	value, _ := expr.Lower(a.tree, nil) // it has been lowered before
	return value.Cells[0].IsValue()
}

// agrees reports whether another amount is the same, perhaps in another unit or with none.
func (a amount) agrees(other amount) bool {
	if a.unit == nil || other.unit == nil {
		return same(a.number, other.number) || same(a.si(), other.si())
	}
	const rounded = 0.2 // 273.15 is mostly taken for 273
	isScaled := (a.unit.Offset == 0) != (other.unit.Offset == 0) && other.si()-rounded < a.si() && a.si() < other.si()+rounded
	return a.unit.Dimension == other.unit.Dimension && (same(a.si(), other.si()) || isScaled)
}

func same(a, b float64) bool { return expr.Near(a, b, expr.Same) }

func hasDimension(u *unit.Unit) bool { return u != nil && u.Dimension != unit.Dimension{} }

func isPercent(u *unit.Unit) bool { return u != nil && u.Text == "%" }

// isCalendar reports whether a unit is a day or a longer time.
func isCalendar(u *unit.Unit) bool {
	day, _ := unit.Lookup("day")
	return u != nil && u.Dimension == day.Dimension && u.Scale >= day.Scale
}

func hasNames(n *notation.Node) bool {
	return n.Contains(func(n *notation.Node) bool { return n.Name != nil })
}

func withoutUnits(n *notation.Node) *notation.Node {
	return n.Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op == notation.Measure && hasDimension(n.Unit) {
			return withoutUnits(n.Args[0])
		}
		return nil
	})
}

// walk visits the nodes of a tree, which may be nil.
func walk(n *notation.Node, visit func(*notation.Node)) {
	if n != nil {
		n.Contains(func(n *notation.Node) bool { visit(n); return false })
	}
}
