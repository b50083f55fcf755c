package question

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A template is a formula with blanks.
type template struct {
	line     *notation.Line
	public   *notation.Line // as a student is shown it
	model    *notation.Line // with the author's answers in it
	identity bool           // the model holds whatever its letters are
}

// newTemplate prepares the template, or says what is wrong with it.
func (q *Question) newTemplate(ctx context.Context, text spec.Scalar) message.Phrase {
	t := &template{line: withSides(q.lines[text], q.numbers.put), public: withSides(q.lines[text], q.public.put)}
	t.model = t.filled(valuesOf(q.answers))
	t.identity, q.template = isIdentity(ctx, t.model), t
	if out := same(ctx, t.model, t.model); out.Verdict == verdict.Invalid {
		return out.Message
	}
	for _, side := range sides(t.line) {
		if find(func(n *notation.Node) bool { _, blank := blankOf(n); return blank }, side) == nil {
			for _, a := range q.answers {
				a.forbid(side)
			}
		}
	}
	// A law such as F = m*a is no identity, and one that nothing satisfies is a slip.
	exact := !slices.ContainsFunc(q.answers, func(a *answer) bool { return a.approximate || a.digits > 0 })
	never, _ := notation.Read("0 = 1", q.vocabulary)
	if !t.identity && exact && same(ctx, t.model, never).Verdict == verdict.Correct {
		return message.New("question.false-template").With("filled", notation.Text(t.model))
	}
	return nil
}

func valuesOf(answers []*answer) []*notation.Node {
	values := make([]*notation.Node, len(answers))
	for i, a := range answers {
		values[i], _ = a.single()
	}
	return values
}

// Doubtful returns the template with the author's answers in it, if it looks like an
// identity and is not one, having the same letters on every side. Otherwise it returns "".
func (q *Question) Doubtful() string {
	if t := q.template; t != nil && !t.identity && len(t.model.Chains) == 1 && statementOf(t.model).values != nil {
		all := sides(t.model)
		differs := func(n *notation.Node) bool { return isConstant(n) || !slices.Equal(lettersIn(n), lettersIn(all[0])) }
		if len(all) > 1 && !slices.ContainsFunc(all, differs) {
			return notation.Text(t.model)
		}
	}
	return ""
}

// filled returns the template with a value in each blank that has one.
func (t *template) filled(values []*notation.Node) *notation.Line { return withBlanks(t.line, values) }

func withBlanks(line *notation.Line, values []*notation.Node) *notation.Line {
	var fill func(n *notation.Node) *notation.Node
	fill = func(n *notation.Node) *notation.Node {
		if blank, ok := blankOf(n); ok && values[blank] != nil {
			return values[blank]
		}
		return withArgs(n, fill)
	}
	return withSides(line, fill)
}

// boxed is like filled, for showing: each value stands in its box.
func (t *template) boxed(values []*notation.Node) *notation.Line {
	boxes := make([]*notation.Node, len(values))
	for i, value := range values {
		boxes[i] = &notation.Node{Op: notation.Blank, Number: notation.Numeral{Text: strconv.Itoa(i + 1), Value: float64(i + 1)}}
		if value != nil {
			boxes[i].Args = []*notation.Node{value}
		}
	}
	return withBlanks(t.public, boxes)
}

func isIdentity(ctx context.Context, line *notation.Line) bool {
	if statementOf(line).values == nil {
		return false
	}
	for _, chain := range line.Chains {
		differs := func(n *notation.Node) bool {
			return same(ctx, lineOf(n), lineOf(chain.Sides[0])).Verdict != verdict.Correct
		}
		if len(chain.Sides) < 2 || slices.ContainsFunc(chain.Sides[1:], differs) {
			return false
		}
	}
	return true
}

// holds reports whether values make the template say what the author's do.
func (t *template) holds(ctx context.Context, values []*notation.Node) bool {
	if t.identity {
		return isIdentity(ctx, t.filled(values))
	}
	return same(ctx, t.filled(values), t.model).Verdict == verdict.Correct
}

// copies reports whether a filling only repeats one side of the template on the other.
func (t *template) copies(values []*notation.Node) bool {
	return repeats(t.filled(values)) && !repeats(t.model)
}

// dodges reports whether a filling moves letters about, as 0 and 6x + 9 do in (x+3)^2 = x^2 + ?1 x + ?2.
func dodges(values, authors []*notation.Node) bool {
	letters := func(values []*notation.Node) []string {
		var sets []string
		for _, value := range values {
			sets = append(sets, strings.Join(lettersIn(value), " "))
		}
		slices.Sort(sets)
		return sets
	}
	return !slices.Equal(letters(values), letters(authors))
}

func repeats(line *notation.Line) bool {
	return slices.ContainsFunc(line.Chains, func(chain notation.Chain) bool {
		return slices.ContainsFunc(chain.Sides[1:], func(n *notation.Node) bool { return sameSide(n, chain.Sides[0]) })
	})
}
