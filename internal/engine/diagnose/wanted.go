package diagnose

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A target is a value, give or take.
type target struct{ value, leeway float64 }

func exactly(value float64) target { return target{value, 1e-9 * math.Abs(value)} }

func (t target) has(x float64) bool { return math.Abs(x-t.value) <= t.leeway }

// over returns the target divided by a number.
func (t target) over(x float64) target { return target{t.value / x, t.leeway / math.Abs(x)} }

var nowhere = target{value: math.NaN()}

// A node is one instruction of a false claim.
type node struct {
	value  float64
	parent int
	// wanted is the value that would make the claim true if nothing else changed. There
	// are two under a square or a sine. It is a reverse pass like the one that finds
	// slopes, but it undoes each operation exactly, since a slip is no small change.
	wanted [2]target
}

func (n *node) wants(x float64) bool { return n.wanted[0].has(x) || n.wanted[1].has(x) }

// survey fills in the nodes of an equation that the tape has just evaluated.
// Each part of it may be off by a relative slack.
func survey(nodes []node, e expr.Expr, tape *expr.Tape, slack float64) []node {
	nodes = nodes[:0]
	for i := range e {
		nodes = append(nodes, node{value: tape.Value(i)})
	}
	nodes[len(e)-1].wanted = [2]target{{}, nowhere}
	for i := len(e) - 1; i > 0; i-- {
		in, last := &e[i], i-1
		switch in.Op.Arity() {
		case 1:
			nodes[last].parent, nodes[last].wanted = i, undoing{in, true, 0, slack}.of(nodes[i].wanted)
		case 2:
			first := last - len(e.At(last))
			nodes[first].parent, nodes[first].wanted = i, undoing{in, true, nodes[last].value, slack}.of(nodes[i].wanted)
			nodes[last].parent, nodes[last].wanted = i, undoing{in, false, nodes[first].value, slack}.of(nodes[i].wanted)
		}
	}
	return nodes
}

// An undoing solves an instruction for its first or its second operand.
type undoing struct {
	*expr.Instr
	first        bool
	other, slack float64
}

// of returns the operands that give the wanted results.
func (u undoing) of(results [2]target) [2]target {
	operands, n := [2]target{nowhere, nowhere}, 0
	for _, y := range results {
		if n == len(operands) || math.IsNaN(y.value) {
			continue
		}
		x := u.solve(y.value, u.other)
		if !expr.Finite(x) {
			continue
		}
		leeway := math.Abs(u.solve(y.value-math.Copysign(y.leeway, y.value), u.other) - x)
		if u.Op != expr.Pow || !u.first {
			leeway += math.Abs(u.solve(y.value, u.other*(1+u.slack)) - x)
		}
		if !expr.Finite(leeway) {
			leeway = math.Abs(x)
		}
		operands[n], n = target{x, leeway}, n+1
		if twin := u.twin(x); n < len(operands) && twin != x {
			operands[n], n = target{twin, leeway}, n+1
		}
	}
	return operands
}

// solve returns the operand that gives y beside the other operand k, or NaN.
func (u undoing) solve(y, k float64) float64 {
	switch op := u.Op; {
	case op == expr.Neg:
		return -y
	case op == expr.Abs && y >= 0, op == expr.Min, op == expr.Max:
		return y
	case op == expr.Measure:
		return (y - u.Unit().Offset) / u.Unit().Scale
	case op == expr.InUnit:
		return y*u.Unit().Scale + u.Unit().Offset
	case op == expr.Call:
		return invert(u.Func, y)
	case op == expr.Add:
		return y - k
	case op == expr.Sub && u.first:
		return y + k
	case op == expr.Sub:
		return k - y
	case op == expr.Mul:
		return y / k
	case op == expr.Div && u.first:
		return y * k
	case op == expr.Div:
		return k / y
	case op == expr.Pow && u.first && k == 2:
		return math.Sqrt(y)
	case op == expr.Pow && u.first:
		return u.Compute(y, 1/k)
	case op == expr.Pow:
		return math.Log(y) / math.Log(k)
	}
	return math.NaN()
}

// twin returns the other operand that gives the same result as x, or x if there is none.
func (u undoing) twin(x float64) float64 {
	switch {
	case u.Op == expr.Abs, u.Op == expr.Pow && u.first && math.Mod(u.other, 2) == 0, u.Op == expr.Call && u.Func == notation.Cos:
		return -x
	case u.Op == expr.Call && u.Func == notation.Sin:
		return math.Pi - x
	}
	return x
}

func invert(f notation.Func, y float64) float64 {
	const toArc, toArea = notation.Asin - notation.Sin, notation.Asinh - notation.Sinh
	switch {
	case f == notation.Sqrt:
		return y * math.Abs(y)
	case f == notation.Exp:
		return math.Log(y)
	case f == notation.Ln:
		return math.Exp(y)
	case f == notation.Factorial:
		n := 1.0
		for ; y > 1.5 && expr.Finite(y); y /= n {
			n++
		}
		return n
	case notation.Sin <= f && f < notation.Asin:
		return apply(f+toArc, y)
	case notation.Asin <= f && f < notation.Sinh:
		return apply(f-toArc, y)
	case notation.Sinh <= f && f < notation.Asinh:
		return apply(f+toArea, y)
	case notation.Asinh <= f && f < notation.Factorial:
		return apply(f-toArea, y)
	}
	return math.NaN()
}

func apply(f notation.Func, x float64) float64 {
	call := expr.Instr{Op: expr.Call, Func: f}
	return call.Compute(x, 0)
}
