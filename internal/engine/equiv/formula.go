package equiv

import (
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A formula is a line written out in scalars: either a statement or a list of values.
type formula struct {
	statement statement
	values    []value
}

// A value is a scalar, a vector or a matrix.
type value struct {
	expr.Value
	dimension expr.Dim // tells 0 m from 0 s, which no choice of units does
	tuple     bool     // it is as much a row as a column
}

// maxCases bounds the cases that "and" and "or" multiply out to.
const maxCases = 64

// A lowering writes out lines that share their variables.
type lowering struct {
	slots    map[string]int32
	system   unitSystem
	measured bool // a unit was met
}

func (l *lowering) variable(name *notation.Name) expr.Value {
	slot, ok := l.slots[name.Text]
	if !ok {
		slot = int32(len(l.slots))
		l.slots[name.Text] = slot
	}
	return expr.Scalar(expr.Variable(slot))
}

func (l *lowering) value(n *notation.Node) (value, error) {
	lowered, err := expr.Lower(n, l.variable)
	if err != nil {
		return value{}, err
	}
	v := value{Value: lowered, tuple: n.Op == notation.Tuple}
	v.dimension = expr.Dimensions{Of: make([]expr.Dim, len(l.slots))}.Dim(v.Cells[0])
	for i, cell := range v.Cells {
		if len(cell) > expr.MaxSize/4 && cell.Has(expr.Measure) || len(cell) > expr.MaxSize {
			return value{}, &expr.Error{Span: n.Span, Message: message.New("shape.too-large")}
		}
		l.measured = l.measured || cell.Has(expr.Measure)
		v.Cells[i] = l.system.convert(cell)
	}
	return v, nil
}

func isBare(chain notation.Chain) bool { return len(chain.Sides) == 1 }

func (l *lowering) formula(line *notation.Line) (f formula, err error) {
	if line, err = line.Plain(); err != nil {
		fault, _ := errors.AsType[*notation.Error](err)
		return f, &expr.Error{Span: fault.Span, Message: fault.Message}
	}
	if line.Let != nil || line.Continues || len(line.Chains) == 0 {
		return f, &expr.Error{Message: message.New("equiv.not-a-formula")}
	}
	for _, chain := range line.Chains {
		switch span := chain.Sides[0].Span; {
		case chain.Joint == notation.Implies:
			return f, &expr.Error{Span: span, Message: message.New("equiv.implication")}
		case isBare(chain) != isBare(line.Chains[0]):
			return f, &expr.Error{Span: span, Message: message.New("equiv.mixed")}
		case isBare(chain):
			v, err := l.value(chain.Sides[0])
			if err != nil {
				return f, err
			}
			f.values = append(f.values, v)
		}
	}
	if f.values == nil {
		f.statement, err = l.statement(line.Chains)
	}
	return f, err
}

// statement joins chains. "And" binds tighter than "or", and the two halves of ± tighter still.
func (l *lowering) statement(chains []notation.Chain) (statement, error) {
	var done, open statement
	for len(chains) > 0 {
		first, count := chains[0], 1
		for count < len(chains) && chains[count].Sides[0].Span == first.Sides[0].Span && chains[count].Joint == notation.Or {
			count++
		}
		var either statement
		for _, chain := range chains[:count] {
			s, err := l.chain(chain)
			if err != nil {
				return nil, err
			}
			either = append(either, s...)
		}
		if open == nil || first.Joint == notation.Or {
			done, open = append(done, open...), either
		} else {
			open = both(open, either)
		}
		if len(done)+len(open) > maxCases {
			return nil, &expr.Error{Span: first.Sides[0].Span, Message: message.New("shape.too-large")}
		}
		chains = chains[count:]
	}
	return append(done, open...), nil
}

func both(a, b statement) statement {
	var product statement
	for _, x := range a {
		for _, y := range b {
			product = append(product, slices.Concat(x, y))
		}
	}
	return product
}

func (l *lowering) chain(chain notation.Chain) (statement, error) {
	all := statement{nil}
	for i, relation := range chain.Relations {
		s, err := l.relation(chain.Sides[i], relation, chain.Sides[i+1])
		if err != nil {
			return nil, err
		}
		if all = both(all, s); len(all) > maxCases {
			return nil, &expr.Error{Span: chain.Sides[i].Span, Message: message.New("shape.too-large")}
		}
	}
	return all, nil
}

// relation relates two sides entry by entry. Matrices are unequal when any one entry is.
func (l *lowering) relation(left *notation.Node, relation notation.Relation, right *notation.Node) (statement, error) {
	a, err := l.value(left)
	if err != nil {
		return nil, err
	}
	b, err := l.value(right)
	if err != nil {
		return nil, err
	}
	gaps, err := expr.Equate(a.Value, b.Value, right.Span)
	if err != nil {
		return nil, err
	}
	conditions := make([]condition, len(gaps))
	for i, gap := range gaps {
		conditions[i] = condition{gap, relation}
	}
	if relation == notation.NotEqual {
		return slices.Collect(slices.Chunk(conditions, 1)), nil
	}
	return statement{conditions}, nil
}
