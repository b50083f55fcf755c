package stated

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// reading returns a student's line as one of the task, if it is one.
// The notebook must be as it was before the line.
func (e *Equations) reading(line *notation.Line, notes *judge.Notebook) (derive.Reading, bool) {
	if line.Continues {
		whole := *line
		whole.Continues, whole.Chains = false, slices.Clone(line.Chains)
		for i, chain := range whole.Chains {
			whole.Chains[i].Sides = slices.Concat([]*notation.Node{cmp.Or(chain.Sides[0], notes.ChainStart())}, chain.Sides[1:])
		}
		line = &whole
	}
	terms := e.terms(line, notes.Meaning)
	isOwn := func(name *notation.Name) bool { return name.ID < 0 }
	hasUnknown := func(t *term.Term) bool { return t.Mentions(e.task.Unknowns...) }
	ok := terms != nil && (line.Let != nil || slices.ContainsFunc(line.Names(), isOwn) || slices.ContainsFunc(terms, hasUnknown))
	return derive.Reading{Line: line, Terms: terms}, ok
}

// answer returns the reading of a line that only gives some unknowns their values.
func (e *Equations) answer(slots []int32) derive.Reading {
	const digits = 6 // enough for the derivation to tell which root it stands for
	var values []*term.Term
	for _, slot := range slots {
		value := cmp.Or(e.model.ExactNumber(slot, e.ownUnits), problem.Rounded(e.model.Number(slot, e.ownUnits), digits))
		values = append(values, term.New(term.Equal, term.Letter(e.name(slot).Text), value))
	}
	t := term.All(values...)
	if len(e.task.Unknowns) == 1 {
		t = term.Any(values...)
	}
	return derive.Reading{Line: t.Line(), Terms: []*term.Term{t}}
}

// terms writes a line in the task's letters and units, with the numbers put in and matrices
// taken entry by entry. It returns nil if the line is about anything else.
func (e *Equations) terms(line *notation.Line, scope expr.Scope) []*term.Term {
	w := writer{Equations: e, scope: scope}
	plain := *line
	plain.Chains = slices.Clone(line.Chains)
	for i, chain := range line.Chains {
		w.roots, plain.Chains[i].Sides = nil, nil
		for _, side := range chain.Sides {
			plain.Chains[i].Sides = append(plain.Chains[i].Sides, w.side(side))
		}
	}
	if w.failed {
		return nil
	}
	terms, err := term.FromLineAbout(&plain, e.task.Unknowns, w.letters)
	for i, t := range terms {
		terms[i] = problem.WithValues(t, e.values)
	}
	if err != nil || slices.ContainsFunc(terms, func(t *term.Term) bool { return !t.IsStatement() || t.Has(term.Tuple) }) {
		return nil
	}
	return terms
}

// A writer makes scalar trees in the task's letters.
type writer struct {
	*Equations
	scope   expr.Scope
	letters []string // that it has met
	roots   []int32  // of stems, in the chain at hand
	failed  bool
}

func (w *writer) side(side *notation.Node) *notation.Node {
	if !w.hasMatrix(side) {
		return side.Rewrite(w.scalar)
	}
	value, err := expr.Lower(side, w.scope)
	if w.failed = w.failed || err != nil; w.failed {
		return side
	}
	entries := &notation.Node{Op: notation.Tuple, Span: side.Span}
	for _, cell := range value.Cells {
		entries.Args = append(entries.Args, cell.Tree(w.quantity).Rewrite(w.withoutUnit))
	}
	if value.IsScalar() {
		return entries.Args[0]
	}
	return entries
}

func (w *writer) hasMatrix(n *notation.Node) bool {
	return n.Op == notation.Matrix || n.Op == notation.Tuple || n.Op == notation.Symbol && !w.scope(n.Name).IsScalar() ||
		slices.ContainsFunc(n.Args, w.hasMatrix)
}

func (w *writer) scalar(n *notation.Node) *notation.Node {
	switch {
	case n.Op != notation.Symbol:
		return w.withoutUnit(n)
	case n.Name.ID < 0: // the student's own
		w.letters = append(w.letters, n.Name.Text)
		return n
	}
	symbol := w.quantity(w.model.Symbols[n.Name.ID].Slots()[0])
	symbol.Span = n.Span
	return symbol
}

func (w *writer) quantity(slot int32) *notation.Node {
	if name := w.name(slot).Text; name == w.model.Calculus.Variable && len(w.unknowns) == 1 && w.model.RoleOf(w.model.Named(name)) == problem.Letter {
		slot = w.unknowns[0] // students write the variable for the point that they are after
	}
	name := w.name(slot)
	if _, isRoot := w.stems[slot]; isRoot && !slices.Contains(w.roots, slot) {
		// The task has one letter for all the roots, and so cannot relate two of them.
		w.roots, w.failed = append(w.roots, slot), w.failed || w.roots != nil
	}
	switch {
	case slices.Contains(w.task.Unknowns, name.Text):
	case slot >= 0 && (w.model.Quantities[slot].Role == problem.Letter || slices.Contains(w.inputs, slot) && w.model.IsSymbolic(slot)):
		w.letters = append(w.letters, name.Text)
	case w.values[name.Text] == nil:
		w.failed = true
	}
	return &notation.Node{Op: notation.Symbol, Name: name}
}

// withoutUnit returns the bare number of a measure, and nil for any other node. Terms keep degrees and per cent.
func (w *writer) withoutUnit(n *notation.Node) *notation.Node {
	if n.Op != notation.Measure || n.Unit.Angle || n.Unit.Text == "%" {
		return nil
	}
	amount := n.Args[0].Rewrite(w.scalar)
	if w.ownUnits || n.Unit.Scale == 1 {
		return amount
	}
	return &notation.Node{Op: notation.Mul, Span: n.Span, Args: []*notation.Node{amount, expr.Numeral(n.Unit.Scale, 12, nil)}}
}
