package problem

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Pieces returns what a student might work out as one number: the parts of the formulas,
// as they are written or solved for any quantity. They are listed once for all variants.
func (p *Problem) Pieces() []expr.Expr { return p.pieces() }

// maxPiece is the size of the largest piece, but for sums of data.
const maxPiece = 64

type pieceList struct {
	*Problem
	pieces []expr.Expr
	seen   map[uint64][]expr.Expr // by hash
}

func (p *Problem) listPieces() []expr.Expr {
	l := pieceList{Problem: p, seen: map[uint64][]expr.Expr{}}
	for _, row := range p.Rows {
		left, right := row.Operands()
		l.addParts(left)
		l.addParts(right)
		const mostSolved = 12
		for _, slot := range row.Slots[:min(len(row.Slots), mostSolved)] {
			if branches := expr.Isolate(row.Expr, slot); len(branches) > 0 && len(row.Expr) < maxPiece {
				l.addParts(branches[0].Expr)
			}
		}
	}
	for slot, q := range p.Quantities {
		if q.Angle {
			l.addAngle(expr.Variable(int32(slot)))
		}
	}
	l.addSumsOfData()
	return l.pieces
}

// addAngle adds what trigonometry puts in place of an angle's own functions.
func (l *pieceList) addAngle(angle expr.Expr) {
	double, right := expr.Binary(expr.Mul, expr.Number(2), angle), expr.Binary(expr.Div, expr.Pi(), expr.Number(2))
	for _, e := range []expr.Expr{double, expr.Binary(expr.Sub, right, angle), expr.Binary(expr.Sub, expr.Pi(), angle)} {
		l.add(e)
	}
	for _, f := range []notation.Func{notation.Sin, notation.Cos, notation.Tan} {
		l.add(expr.Apply(f, angle))
		l.add(expr.Apply(f, double))
	}
}

// addParts adds e and its parts, with sums and products taken as sets of their operands.
func (l *pieceList) addParts(e expr.Expr) {
	if e.IsOrderStatistic() {
		l.pieces = append(l.pieces, e.Middles()...)
		return
	}
	l.add(e)
	if terms := e.FirstTerms(); terms != nil {
		l.addParts(terms)
	}
	a, b := e.Operands()
	switch e.Root().Op {
	case expr.Add, expr.Sub:
		l.addSubsets(e.Terms(), expr.Add, expr.Sub)
	case expr.Mul, expr.Div:
		l.addSubsets(e.Factors(), expr.Mul, expr.Div)
	default:
		for _, operand := range []expr.Expr{a, b} {
			if operand != nil {
				l.addParts(operand)
			}
		}
	}
}

func (l *pieceList) addSubsets(operands iter.Seq2[expr.Expr, bool], op, inverse expr.Op) {
	const most = 6
	var parts []expr.Expr
	var ops []expr.Op
	for part, inverted := range operands {
		l.addParts(part)
		if parts, ops = append(parts, part), append(ops, op); inverted {
			ops[len(ops)-1] = inverse
		}
	}
	// Of a sum of data there are too many sets, but it is added up from the left.
	for i, sum := 1, parts[0]; len(parts) > most && l.Statistics && op == expr.Add && i < len(parts); i++ {
		sum = expr.Binary(ops[i], sum, parts[i])
		l.add(sum)
	}
	for set := uint(1); len(parts) <= most && set < 1<<len(parts); set++ {
		first := bits.TrailingZeros(set)
		e := parts[first]
		switch ops[first] {
		case expr.Sub:
			e = expr.Negate(e)
		case expr.Div:
			e = expr.Binary(expr.Div, expr.Number(1), e)
		}
		for i := first + 1; i < len(parts); i++ {
			if set&(1<<i) != 0 {
				e = expr.Binary(ops[i], e, parts[i])
			}
		}
		l.add(e)
	}
}

func (l *pieceList) add(e expr.Expr) {
	isLetter := func(in expr.Instr) bool { return in.Op == expr.Var && l.Quantities[in.Slot].Role == Letter }
	if _, lone := e.Lone(); lone || len(e) > maxPiece && !l.Statistics || slices.ContainsFunc(e, isLetter) {
		return
	}
	var hash uint64
	for _, in := range e {
		hash = hash*1_000_003 + uint64(in.Slot)<<8 + uint64(in.Op)
	}
	if !slices.ContainsFunc(l.seen[hash], e.Equal) {
		l.seen[hash], l.pieces = append(l.seen[hash], e), append(l.pieces, e)
	}
}
