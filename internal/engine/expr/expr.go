// Package expr turns syntax trees into flat scalar programs and evaluates them.
//
// [Lower] writes a vector or a matrix out as one [Expr] for each entry, so nothing
// after it knows about shapes. An Expr is never changed once built, and evaluating
// one never fails: outside its domain the result is NaN.
package expr

import (
	"iter"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// An Expr is a scalar expression in postfix order. Its last instruction is the
// root, and every subexpression is a slice of it. An equation is the Expr of its
// left side minus its right.
type Expr []Instr

// An Instr is one node of an Expr.
type Instr struct {
	Value  float64        // of a Num or a Const
	Source *notation.Node // what it was lowered from, or nil
	Slot   int32          // of a Var: its index in a point
	size   uint16         // of the subexpression that it ends
	Op     Op
	Func   notation.Func // of a Call or a Distribution
}

// MaxSize is the most instructions that [Lower] puts in one Expr.
const MaxSize = 10_000

// An Op is the kind of an instruction.
type Op uint8

// The instructions, by their number of operands.
const (
	Num   Op = iota // a number
	Const           // π or e
	Var             // a quantity

	Neg
	Abs
	Call
	Measure // from its unit to SI
	InUnit  // from SI to its unit

	Add
	Sub
	Mul
	Div
	Pow
	Min
	Max
	Binomial
	Distribution // a function of two that statistics has: see statistics.go
	Where        // the first where the second is not negative, and elsewhere 0, even if the first has no value there
)

// Arity returns the number of operands that op takes.
func (op Op) Arity() int {
	switch {
	case op <= Var:
		return 0
	case op <= InUnit:
		return 1
	}
	return 2
}

// Unit returns the unit of a Measure or an InUnit.
func (in *Instr) Unit() *unit.Unit { return in.Source.Unit }

// Number returns an exact number, which nobody wrote.
func Number(value float64) Expr {
	if value < 0 {
		return Unary(Neg, Number(-value))
	}
	return Expr{{Op: Num, Value: value, size: 1}}
}

// Pi returns π.
func Pi() Expr { return Expr{{Op: Const, Value: math.Pi, size: 1}} }

// Variable returns the quantity in a slot.
func Variable(slot int32) Expr { return Expr{{Op: Var, Slot: slot, size: 1}} }

// Unary returns Neg or Abs of a.
func Unary(op Op, a Expr) Expr { return Instr{Op: op}.Over(a, nil) }

// Binary returns a op b.
func Binary(op Op, a, b Expr) Expr { return Instr{Op: op}.Over(a, b) }

// Apply returns f(a), for a function of one scalar.
func Apply(f notation.Func, a Expr) Expr { return Instr{Op: Call, Func: f}.Over(a, nil) }

// Convert returns Measure or InUnit of a.
func Convert(op Op, a Expr, u *unit.Unit) Expr {
	return Instr{Op: op, Source: &notation.Node{Op: notation.Measure, Unit: u}}.Over(a, nil)
}

// Over returns the instruction applied to its operands. Those that it does not take are nil.
func (in Instr) Over(a, b Expr) Expr {
	e := make(Expr, len(a)+len(b)+1)
	copy(e[copy(e, a):], b)
	in.size = uint16(len(e))
	e[len(e)-1] = in
	return e
}

// extend is [Binary] for a first operand that nothing else holds, which it need not copy.
func (e Expr) extend(op Op, b Expr) Expr {
	return append(append(e, b...), Instr{Op: op, size: uint16(len(e) + len(b) + 1)})
}

// Root returns the outermost instruction.
func (e Expr) Root() *Instr { return &e[len(e)-1] }

// At returns the subexpression that instruction i ends.
func (e Expr) At(i int) Expr { return e[i+1-int(e[i].size) : i+1] }

// Operands returns the operands of the root, and nil for those that it does not take.
// Those of an equation are its sides.
func (e Expr) Operands() (a, b Expr) {
	switch e.Root().Op.Arity() {
	case 0:
		return nil, nil
	case 1:
		return e[:len(e)-1], nil
	}
	b = e.At(len(e) - 2)
	return e[:len(e)-1-len(b)], b
}

// left returns the index of the first operand of the binary instruction i. The second is i-1.
func (e Expr) left(i int) int { return i - 1 - int(e[i-1].size) }

// Span returns the text that e was read from. It is empty if nobody wrote e.
func (e Expr) Span() notation.Span {
	for _, in := range slices.Backward(e) {
		if in.Source != nil && in.Source.Span.End > 0 {
			return in.Source.Span
		}
	}
	return notation.Span{}
}

// Replace returns e with another subexpression in place of the one that instruction i ends.
func (e Expr) Replace(i int, with Expr) Expr {
	from, growth := i+1-int(e[i].size), len(with)-int(e[i].size)
	replaced := slices.Concat(e[:from], with, e[i+1:])
	for j := i + 1; j < len(e); j++ {
		if j+1-int(e[j].size) <= from { // it takes the part in
			replaced[j+growth].size += uint16(growth)
		}
	}
	return replaced
}

// Rewrite returns e with subexpressions replaced. The function is given the index of
// each instruction and returns what should stand for the subexpression that it
// ends, or nil to keep it. An outer replacement wins over an inner one.
func (e Expr) Rewrite(replacement func(i int) Expr) Expr {
	return e.rewrite(make(Expr, 0, len(e)+len(e)/2), len(e)-1, replacement)
}

func (e Expr) rewrite(out Expr, i int, replacement func(int) Expr) Expr {
	if with := replacement(i); with != nil {
		return append(out, with...)
	}
	start, in := len(out), e[i]
	if in.Op.Arity() == 2 {
		out = e.rewrite(out, e.left(i), replacement)
	}
	if in.Op.Arity() > 0 {
		out = e.rewrite(out, i-1, replacement)
	}
	in.size = uint16(len(out) + 1 - start)
	return append(out, in)
}

// Rename returns e with every quantity moved to another slot.
func (e Expr) Rename(to func(slot int32) int32) Expr {
	renamed := slices.Clone(e)
	for i := range renamed {
		if renamed[i].Op == Var {
			renamed[i].Slot = to(renamed[i].Slot)
		}
	}
	return renamed
}

// Slots returns the quantities that are written in e, in order and each once.
func (e Expr) Slots() []int32 {
	var room [32]int32
	slots := room[:0]
	for i := range e {
		if e[i].Op == Var {
			slots = append(slots, e[i].Slot)
		}
	}
	slices.Sort(slots)
	return append([]int32(nil), slices.Compact(slots)...)
}

// AppendNumbers appends the numbers that are written in e.
func (e Expr) AppendNumbers(numbers []float64) []float64 {
	for i := range e {
		if e[i].Op == Num {
			numbers = append(numbers, e[i].Value)
		}
	}
	return numbers
}

// Count returns how many times a quantity is written in e.
func (e Expr) Count(slot int32) int {
	n := 0
	for i := range e {
		if e[i].Op == Var && e[i].Slot == slot {
			n++
		}
	}
	return n
}

// Equal reports whether two expressions are written alike.
func (e Expr) Equal(other Expr) bool {
	return slices.EqualFunc(e, other, func(a, b Instr) bool {
		return a.Op == b.Op && a.Func == b.Func && a.Slot == b.Slot && a.Value == b.Value
	})
}

// Contains reports whether a subexpression of e is written as part is.
func (e Expr) Contains(part Expr) bool {
	for i := range e {
		if e.At(i).Equal(part) {
			return true
		}
	}
	return false
}

// Has reports whether e has an instruction of the given kind.
func (e Expr) Has(op Op) bool {
	for i := range e {
		if e[i].Op == op {
			return true
		}
	}
	return false
}

// Bare returns e without the changes of unit around it.
func (e Expr) Bare() Expr {
	for op := e.Root().Op; op == Measure || op == InUnit; op = e.Root().Op {
		e = e[:len(e)-1]
	}
	return e
}

// Lone returns the slot of a quantity that is the whole of e, in any unit.
func (e Expr) Lone() (slot int32, ok bool) {
	root := e.Bare().Root()
	return root.Slot, root.Op == Var
}

// Terms yields the terms of e as a sum, each with whether it is subtracted.
func (e Expr) Terms() iter.Seq2[Expr, bool] {
	return func(yield func(Expr, bool) bool) { e.flatten(Add, Sub, false, yield) }
}

// Factors yields the factors of e as a product, each with whether it divides. Signs are left out.
func (e Expr) Factors() iter.Seq2[Expr, bool] {
	return func(yield func(Expr, bool) bool) { e.flatten(Mul, Div, false, yield) }
}

func (e Expr) flatten(op, inverse Op, inverted bool, yield func(Expr, bool) bool) bool {
	a, b := e.Operands()
	switch root := e.Root().Op; root {
	case op, inverse:
		return a.flatten(op, inverse, inverted, yield) && b.flatten(op, inverse, inverted != (root == inverse), yield)
	case Neg:
		return a.flatten(op, inverse, inverted != (op == Add), yield)
	}
	return yield(e, inverted)
}

// Substitute returns e with expressions in place of some of its variables.
func (e Expr) Substitute(values map[int32]Expr) Expr {
	return e.Rewrite(func(i int) Expr {
		if e[i].Op != Var {
			return nil
		}
		return values[e[i].Slot]
	})
}
