package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A student sets a system up in letters of their own, which no spelling explains:
//
//	b + j + t = 120000
//	j = b - 10000
//
// The first line is true whichever letter is which unknown. So they are bound in any way that
// makes it show work, and are dealt again when a later line is true only so and the earlier stay true.

// offerSystem lets the letters of such a chain be any of the unknowns.
func (r *resolver) offerSystem(chain notation.Chain, letters []*letter) {
	const most = 4
	n := r.notes
	isFree := func(l *letter) bool {
		return l.has.dealt || isNew(l) && l.sure.role == unmet && !l.use.IsWords()
	}
	isStated := func(node *notation.Node) bool {
		return node.Op == notation.Number && n.Model.InStatement(node.Number.Value) && node.Number.Value > 2
	}
	if r.budget == nil || len(letters) > most || slices.ContainsFunc(letters, func(l *letter) bool { return !isFree(l) }) {
		return
	}
	if !slices.ContainsFunc(letters, func(l *letter) bool { return l.has.dealt }) &&
		(len(letters) < 2 || len(chain.Sides) > 2 || !slices.ContainsFunc(chain.Sides, func(side *notation.Node) bool { return side != nil && side.Contains(isStated) })) {
		return
	}
	for _, l := range letters {
		for _, o := range r.unknowns(l) {
			o.dealt, o.loose = true, true
			l.options = append(l.options, o)
		}
	}
}

// deal gives a letter a quantity, and its earlier one to the letter that had that.
func (o *ownNames) deal(name *notation.Name, m meaning) {
	before := o.meanings[name]
	for other, had := range o.meanings {
		if other == name || !had.dealt || had.tree.Name != m.tree.Name {
			continue
		}
		if before.dealt {
			o.meanings[other] = before
		} else {
			o.meanings[other] = meaning{gloss: had.gloss}
		}
	}
	o.give(name, m)
}

// keepsEntries reports whether the earlier lines are still true, now that the letters have been dealt again.
func (n *Notebook) keepsEntries(before ownNames) bool {
	moved := map[int32]expr.Expr{}
	for name, was := range before.meanings {
		if now := n.own.meanings[name]; was.dealt && now.role == bound && now.tree.Name != was.tree.Name {
			moved[was.value.Cells[0].Root().Slot] = now.value.Cells[0]
		}
	}
	return len(moved) == 0 || !slices.ContainsFunc(n.Entries, func(e Entry) bool {
		return e.Verdict > verdict.Incorrect && !n.Model.Holds(&Claim{Expr: e.Expr.Substitute(moved), Frame: e.Frame}, &n.tape)
	})
}
