package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// isGeneral reports whether a law that no reading makes true is only quoted, before it is fitted to the problem.
// It is not if it gives a false value to an unknown in the problem's own names, has the very quantities
// of one of the author's formulas in other places, or is one of the listed mistakes.
func (r *resolver) isGeneral(chain notation.Chain, match *law.Match, letters []*letter) bool {
	n := r.notes
	if slices.ContainsFunc(letters, func(l *letter) bool {
		o, ok := l.fallback()
		return isNew(l) && (match.Textbook || !ok || o.defines || o.isOpen() && (l.use.Alone || countIn(chain, l.name) == 1))
	}) {
		return true
	}
	tested := r.test(chain)
	if !match.Textbook || tested == nil || slices.ContainsFunc(ownNamesIn(chain), func(name *notation.Name) bool { return n.own.meanings[name].role == defined }) {
		return false
	}
	claim := n.Model.ForEachRoot(tested.links[0].rows[0])[0]
	left, _ := claim.Operands()
	findsUnknown := slices.ContainsFunc(left.Slots(), func(slot int32) bool { return n.Model.Quantities[slot].Role == problem.Unknown })
	return (!findsUnknown || n.Model.meansOtherwise(match)) && !n.Model.hasRowIn(claim.Slots()) && !n.isListedMistake(claim)
}

// hasRowIn reports whether one of the author's rows has just these quantities.
func (m *Model) hasRowIn(slots []int32) bool {
	return len(slots) > 0 && slices.ContainsFunc(m.Quantities[slots[0]].Rows, func(row int) bool { return slices.Equal(m.Rows[row].Slots, slots) })
}

func countIn(chain notation.Chain, name *notation.Name) int {
	return len(slices.DeleteFunc(lineOf(chain).Names(), func(other *notation.Name) bool { return other != name }))
}

// meansOtherwise reports whether the problem has one of a law's letters for a quantity of another dimension.
func (m *Model) meansOtherwise(match *law.Match) bool {
	for name, kind := range match.Kinds {
		if name.ID >= 0 && m.Dims != nil {
			if slot := m.Symbols[name.ID].Slots()[0]; slot >= 0 && m.Dims[slot].Known && m.Dims[slot].Dimension != kind.Unit.Dimension {
				return true
			}
		}
	}
	return false
}

// isListedMistake reports whether an equation holds where one of the author's mistakes does.
func (n *Notebook) isListedMistake(e expr.Expr) bool {
	for _, mistake := range n.Model.Mistakes {
		for _, row := range mistake.Rows {
			for _, slot := range row.Slots() {
				if branches := expr.Isolate(row, slot); len(branches) > 0 {
					x := slices.Clone(n.Model.RandomPoint())
					if x[slot] = n.tape.Eval(branches[0].Expr, x); n.tape.Residual(e, x).Zero() {
						return true
					}
				}
			}
		}
	}
	return false
}

// garbles reports whether a chain in a law's letters is wrong whatever they stand for here: its dimensions
// disagree, or it gives another formula to a name that means one thing, as E_k does. In the problem's own
// names it is simply false, and diagnosis can say more.
func (r *resolver) garbles(match *law.Match, letters []*letter) bool {
	if !slices.ContainsFunc(letters, func(l *letter) bool { return isNew(l) && l.sure.role == unmet }) || r.let != nil || r.notes.Model.meansOtherwise(match) {
		return false
	}
	subject := letters[0].use
	return match.Clashes || match.Law.Fixed && subject.Alone && len(law.KindsOf(subject.Spelling)) == 1
}

// lawOf returns the law that a link is, or that defined one of its names, or nil.
func (n *Notebook) lawOf(l *link) *law.Law {
	if match := law.Recognise(l.left, l.right); match != nil && !match.Garbled {
		return match.Law
	}
	for _, name := range ownNamesIn(notation.Chain{Sides: []*notation.Node{l.left, l.right}}) {
		if defining := n.own.meanings[name].law; defining != nil {
			return defining
		}
	}
	return nil
}

// byRoute revises what a true claim shows when it comes by a standard law: that may earn
// what the claim alone does not, and it earns nothing where the problem is closed.
func (n *Notebook) byRoute(f Finding, c *Claim, l *link, budget *budget.Budget) Finding {
	if (f.Code == Fitted || f.Code == BareValue) && len(c.Mentions) > 1 && !f.Guess {
		if found := n.lawOf(l); found != nil {
			c.ByLaw = true
			f = n.method.Trace(c, n, budget)
			f.Law = found
		}
	}
	if !n.Model.File.Closed || len(f.Formulas) < 2 && (len(f.Formulas) == 0 || !hasOpen(c.Expr)) {
		return f
	}
	if found := n.lawOf(l); found != nil {
		return Finding{Verdict: verdict.Unsupported, Code: ClosedRoute, Law: found, Barred: f.Formulas}
	}
	if len(f.Formulas) > 1 && !slices.ContainsFunc(f.Formulas, func(formula int) bool { return !slices.Contains(n.barred, formula) }) {
		return Finding{Verdict: verdict.Correct, Code: OwnWork} // it carries on along that route
	}
	return f
}
