package question

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// sameWriting reports whether two lines differ only in dressing, or in being written from right to left.
func sameWriting(a, b *notation.Line) bool {
	mine, theirs := sides(a), sides(b)
	if slices.EqualFunc(mine, theirs, sameSide) {
		return slices.EqualFunc(a.Chains, b.Chains, func(x, y notation.Chain) bool { return slices.Equal(x.Relations, y.Relations) })
	}
	slices.Reverse(mine)
	return len(a.Chains) == len(b.Chains) && slices.EqualFunc(mine, theirs, sameSide) && (len(a.Chains) > 1 || mirrors(a.Chains[0], b.Chains[0]))
}

func sameSide(a, b *notation.Node) bool {
	x, y := termOf(a), termOf(b)
	return x != nil && y != nil && form.SameWriting(x, y)
}

func mirrors(a, b notation.Chain) bool {
	turned := map[notation.Relation]notation.Relation{
		notation.Less: notation.Greater, notation.Greater: notation.Less,
		notation.LessEqual: notation.GreaterEqual, notation.GreaterEqual: notation.LessEqual,
	}
	for i, relation := range a.Relations {
		if other, ok := turned[relation]; ok {
			relation = other
		}
		if relation != b.Relations[len(b.Relations)-1-i] {
			return false
		}
	}
	return true
}

// forbidCopies bars what the question hands over: its "from", or else the expressions in its statement.
// One that is not equal to the answer, as in differentiating, may well be a part of it.
func (q *Question) forbidCopies(ctx context.Context, a *answer) {
	own, single := a.single()
	if !single {
		return
	}
	handed := []*notation.Line{a.from}
	if a.from == nil && q.Source.Template.Text == "" {
		handed = q.quoted()
	}
	for _, line := range handed {
		if s := sides(line); len(s) == 1 && !hasOperator(s...) && same(ctx, line, lineOf(own)).Verdict == verdict.Correct {
			a.forbid(s[0])
		}
	}
}

// quoted returns the expressions of the statement that leave something to do.
// A plain 1/2 does not, and may be the answer by chance.
func (q *Question) quoted() (lines []*notation.Line) {
	const mostRead = 20
	quotes := q.Quotes()
	for _, text := range quotes[:min(len(quotes), mostRead)] {
		line, err := q.readAuthors(spec.Scalar{Text: text}, false, false)
		if err != nil || len(sides(line)) != 1 {
			continue // it is prose, or an equation
		}
		line = withSides(line, q.numbers.put)
		if t := termOf(sides(line)[0]); t != nil && (term.Tidy(t).Rat() == nil || !form.SameWriting(t, term.Tidy(t))) {
			lines = append(lines, line)
		}
	}
	return lines
}

// forbid bars an expression of the question from a student's answer, as it is written and with
// its arithmetic done. A lone name or number is not barred, nor what the author's own answer has.
func (a *answer) forbid(handed *notation.Node) {
	for _, t := range writings(handed) {
		if len(t.Args) > 0 && (t.Op != term.Neg || t.Args[0].Op != term.Number) && !carries(a.nodes(), t) {
			a.forbidden = append(a.forbidden, t)
		}
	}
}

// dressesUp reports whether some values have the question inside them, as sqrt(4*3) + 1 - 1 has sqrt(12).
func (a *answer) dressesUp(values ...*notation.Node) bool {
	return slices.ContainsFunc(a.forbidden, func(t *term.Term) bool { return carries(values, t) })
}

// carries reports whether part is written in some trees, once their arithmetic is done if not before.
// It searches the trees rather than their terms, in which the a + b of (a + b) + c is no longer a part.
func carries(trees []*notation.Node, part *term.Term) bool {
	most, writing := 8*part.Size(), form.Writing(part) // a larger one is dressing around a smaller, and costly to compare
	return find(func(n *notation.Node) bool {
		return size(n) <= most && slices.ContainsFunc(writings(n), func(t *term.Term) bool { return form.Writing(t) == writing })
	}, trees...) != nil
}

func size(n *notation.Node) int {
	total := 1
	for _, arg := range n.Args {
		total += size(arg)
	}
	return total
}

// writings returns a tree as it is written and, unless that leaves a mere number, with its arithmetic done.
func writings(n *notation.Node) []*term.Term {
	t := termOf(n)
	if t == nil {
		return nil
	}
	if worked := withArithmetic(t); worked.Rat() == nil {
		return []*term.Term{t, worked}
	}
	return []*term.Term{t}
}

// withArithmetic does the arithmetic on the plain numbers that start a sum, a product
// or a whole power, and writes every square root as one.
func withArithmetic(t *term.Term) *term.Term {
	t = t.Map(withArithmetic)
	plain := 0
	for plain < len(t.Args) && t.Args[plain].Rat() != nil {
		plain++
	}
	switch {
	case t.Op == term.Pow && term.Same(t.Args[1], half), t.Calls(notation.Root) && t.Args[1].Is(2):
		return term.Apply(notation.Sqrt, t.Args[0])
	case t.Op == term.Number, plain == 2 && (t.Op == term.Div || t.Op == term.Pow && t.Args[1].Rat().IsInt()):
		return term.Tidy(t)
	case plain >= 2 && (t.Op == term.Add || t.Op == term.Mul):
		return t.WithArgs(append([]*term.Term{term.Tidy(t.WithArgs(t.Args[:plain]...))}, t.Args[plain:]...)...)
	}
	return t
}

var half = term.New(term.Div, term.Int(1), term.Int(2))
