package function

import (
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Lower returns the program for a term that is written out, given that of each letter.
// It returns nil if a letter has none, or the program would be too large.
func Lower(t *term.Term, letter func(string) expr.Expr) expr.Expr {
	l := lowering{letter: letter}
	if e := l.value(t); !l.failed {
		return e
	}
	return nil
}

// A lowering carries on with zeros once it has failed.
type lowering struct {
	letter func(string) expr.Expr
	failed bool
}

func (l *lowering) checked(e expr.Expr) expr.Expr {
	if l.failed = l.failed || e == nil || len(e) > expr.MaxSize; l.failed {
		return expr.Number(0)
	}
	return e
}

func (l *lowering) binary(op expr.Op, a, b expr.Expr) expr.Expr {
	return l.checked(expr.Binary(op, a, b))
}

func (l *lowering) value(t *term.Term) expr.Expr {
	piecewise := map[string]expr.Expr{} // which a syntax tree cannot bring to the evaluator
	t = t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Piecewise {
			return nil
		}
		name := strconv.Itoa(len(piecewise))
		piecewise[name] = l.pieces(part.Args)
		return term.Letter(name)
	})
	value, err := expr.Lower(t.Node(), func(name *notation.Name) expr.Value {
		if e, ok := piecewise[name.Text]; ok {
			return expr.Scalar(e)
		}
		return expr.Scalar(l.checked(l.letter(name.Text)))
	})
	if err != nil || !value.IsScalar() {
		return l.checked(nil)
	}
	return value.Cells[0]
}

// pieces lowers the first value whose condition holds. Where none does, there is no value.
func (l *lowering) pieces(args []*term.Term) expr.Expr {
	switch {
	case len(args) == 0 || l.failed:
		return expr.Binary(expr.Div, expr.Number(0), expr.Number(0))
	case term.Same(args[1], term.True):
		return l.value(args[0])
	}
	holds := l.indicator(args[1])
	first := l.binary(expr.Where, l.value(args[0]), l.binary(expr.Sub, holds, expr.Number(1)))
	return l.binary(expr.Add, first, l.binary(expr.Where, l.pieces(args[2:]), expr.Negate(holds)))
}

// indicator is 1 where a statement holds, and 0 elsewhere.
func (l *lowering) indicator(statement *term.Term) expr.Expr {
	one := expr.Number(1)
	if statement.Op == term.And || statement.Op == term.Or {
		op, e := expr.Min, one
		if statement.Op == term.Or {
			op, e = expr.Max, expr.Number(0)
		}
		for _, arg := range statement.Args {
			e = l.binary(op, e, l.indicator(arg))
		}
		return e
	}
	if !statement.IsRelation() {
		return l.checked(nil)
	}
	gap := l.value(statement.Gap())
	switch statement.Op {
	case term.Equal, term.NotEqual:
		gap = expr.Negate(expr.Unary(expr.Abs, gap))
	case term.LessEqual, term.Greater:
		gap = expr.Negate(gap)
	}
	notNegative := l.binary(expr.Where, one, gap)
	if statement.Op.Allows(0) {
		return notNegative
	}
	return l.binary(expr.Sub, one, notNegative)
}
