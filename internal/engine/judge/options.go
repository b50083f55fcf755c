package judge

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/naming"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A letter is a name of the student's in one chain, whose meaning is not firm yet.
type letter struct {
	name    *notation.Name
	span    notation.Span
	use     naming.Use
	isMet   bool    // an earlier line has it
	has     meaning // from that line
	sure    meaning // that it has even if the chain is false
	options []option
}

// isNew reports whether a letter has no meaning that any line has borne out.
func isNew(l *letter) bool { return l.has.role <= open || l.has.untried }

// An option is a meaning that a letter may have.
type option struct {
	meaning
	defines    bool // the chain gives it its meaning
	likelihood int
	needs      need
	remote     bool // it is a constant that the problem has no use for
}

// The likelihoods of options. Those of a chain's letters add up.
const (
	ifOpen = iota
	ifDefined
	ifUnknown // x, for any quantity that is still to be found
	ifLikely
	ifHinted
	ifSure
	ifKept
)

// A need is what must bear an option out.
type need uint8

const (
	needsNothing need = iota
	needsTest         // the chain must claim something that it makes true
	needsWork         // and that must be more than a value
)

func (o option) isOpen() bool { return o.role == open }

func (o option) takesSameQuantity(other option) bool {
	return o.role == bound && other.role == bound && o.tree.Name != nil && o.tree.Name == other.tree.Name
}

func likelihoodOf(options []option) (sum int) {
	for _, o := range options {
		sum += o.likelihood
	}
	return sum
}

// fallback returns the meaning that the letter has in a chain which nothing makes true.
func (l *letter) fallback() (option, bool) {
	switch {
	case l.sure.role != unmet && isNew(l):
		return option{meaning: l.sure}, true
	case l.has.role != unmet:
		return option{meaning: l.has}, true
	case l.use.Alone:
		return option{defines: true}, true
	}
	likely := slices.DeleteFunc(slices.Clone(l.options), func(o option) bool { return o.likelihood < ifLikely || o.remote })
	if len(likely) == 0 || l.use.Stem == "x" && l.use.Gloss == "" && l.use.Kind == nil { // x may be anything
		likely = slices.DeleteFunc(slices.Clone(l.options), func(o option) bool { return !o.isOpen() })
	}
	if len(likely) != 1 {
		return option{}, false
	}
	return likely[0], true
}

// lettersOf returns the names of a chain that need a meaning, or may get another.
func (r *resolver) lettersOf(chain notation.Chain, match *law.Match) (letters []*letter) {
	n := r.notes
	for _, node := range ownNodesIn(chain) {
		if m := n.own.meanings[node.Name]; !n.isSettled(node.Name) || m.loose || m.untried || m.worked || m.label != "" || node.Name == r.let {
			l := r.letter(node.Name, chain, match)
			l.span = node.Span
			letters = append(letters, l)
		}
	}
	doubtRivals(letters)
	r.offerSystem(chain, letters)
	if len(letters) == 1 && isNew(letters[0]) && !letters[0].use.Alone && letters[0].sure.role == unmet && (n.hasAllIn(chain) || isFormulaBut(chain, letters[0]) || isPutFor(chain, letters[0])) {
		letters[0].options = append(letters[0].options, r.unknowns(letters[0])...)
	}
	return letters
}

// isPutFor reports whether a chain writes a formula again with x for its unknowns: K = [A][B]² = x(2x)².
func isPutFor(chain notation.Chain, l *letter) bool {
	return len(chain.Sides) > 2 && l.use.Index == "" && len(ownNamesIn(notation.Chain{Sides: chain.Sides[:2]})) == 0
}

// doubtRivals takes back a sure meaning that several letters have: n_1 and n_2 are not both n.
func doubtRivals(letters []*letter) {
	rivalled := slices.DeleteFunc(slices.Clone(letters), func(l *letter) bool {
		return !slices.ContainsFunc(letters, func(other *letter) bool {
			return other != l && option{meaning: l.sure}.takesSameQuantity(option{meaning: other.sure})
		})
	})
	for _, l := range rivalled {
		l.sure = meaning{}
	}
}

// isFormulaBut reports whether a chain has so many of the problem's names that its one plain new letter can be told from them: p = γmu.
func isFormulaBut(chain notation.Chain, l *letter) bool {
	const fewest = 3
	names := slices.DeleteFunc(lineOf(notation.Chain{Sides: chain.Sides[:2]}).Names(), func(name *notation.Name) bool { return name.ID < 0 })
	slices.SortFunc(names, func(a, b *notation.Name) int { return a.ID - b.ID })
	return l.use.Index == "" && countIn(chain, l.name) == 1 && len(slices.Compact(names)) >= fewest
}

// letter lists the options of a name in a chain.
func (r *resolver) letter(name *notation.Name, chain notation.Chain, match *law.Match) *letter {
	n := r.notes
	l := &letter{name: name}
	l.has, l.isMet = n.own.meanings[name]
	l.use = naming.Use{Spelling: notation.SpellingOf(name.Text), Alone: subjectOf(chain) == name, Around: r.result.written.Words, Gloss: l.has.gloss}
	if match != nil {
		l.use.Kind = match.Kinds[name]
	}
	l.use.Ratio = slices.Contains(r.ratios, name)
	if label := r.label(chain); name == r.let || l.use.Alone && l.has.label != "" && label != "" && label != l.has.label && !n.isSame(name, chain.Sides[1]) {
		l.has, l.options = meaning{}, []option{{defines: true}}
		return l
	}
	if l.use.Alone {
		l.use.Dim = n.dimensionOf(chain)
	}
	if l.has.role > open {
		l.options = append(l.options, option{meaning: l.has, likelihood: ifKept})
	}
	if l.has.worked || l.has.label != "" && n.isSettled(name) && !l.has.loose {
		if l.has.worked && l.use.Alone && !isPlainValue(chain.Sides[1]) && len(chain.Sides) > 2 && len(lineOf(chain).Names()) == 1 {
			l.options = append(l.options, option{defines: true, likelihood: ifDefined})
		}
		return l
	}
	r.offerQuantities(l, chain, match)
	if l.sure.role == unmet {
		if s := cmp.Or(r.answeredBy(l, chain), r.slippedAt(l, chain)); s != nil {
			l.sure = n.Model.boundTo(s)
			l.sure.loose = l.use.Index == "" && !l.use.IsWords()
		}
	}
	r.offerConstants(l)
	r.offerSignificance(l)
	switch {
	case l.has.role == open && !l.use.Alone:
		l.options = append(l.options, option{meaning: l.has})
	case l.sure.role != unmet && (l.has.role == unmet || l.has.untried):
	case l.use.Alone && (isNew(l) || !n.isSettled(name) && !slices.ContainsFunc(ownNamesIn(chain)[1:], func(other *notation.Name) bool { return !n.isSettled(other) })):
		l.options = append(l.options, option{defines: true, likelihood: ifDefined})
	case isNew(l):
		r.offerOpen(l)
	}
	return l
}

// isSame reports whether a side only gives a name its value again.
func (n *Notebook) isSame(name *notation.Name, side *notation.Node) bool {
	return expr.Near(n.numberOf(symbol(name)), n.numberOf(side), n.Model.File.Tolerance)
}

// offerQuantities adds the problem's quantities that a letter may be for. In a garbled law, the one likely quantity is sure.
func (r *resolver) offerQuantities(l *letter, chain notation.Chain, match *law.Match) {
	const most = 6
	n, table := r.notes, r.notes.Model.naming()
	found, written := table.Candidates(l.use), lineOf(chain)
	taken := n.inProblemsNames(written).Names()
	found.Likely = slices.DeleteFunc(found.Likely, func(s *problem.Symbol) bool { return slices.Contains(taken, s.Name) })
	if match != nil && match.Garbled && len(found.Likely) == 1 && l.use.Index == "" {
		found.Sure = found.Likely[0]
	}
	if found.Sure != nil && r.isForAlike(l, chain, match, found.Sure) {
		found.Sure = nil
	}
	if slices.Contains(found.Likely, found.Sure) && (len(l.use.Words()) > 1 || len([]rune(l.use.Index)) > 1) {
		found.Likely = []*problem.Symbol{found.Sure} // the student has said which
	}
	for _, s := range found.Likely[:min(len(found.Likely), most)] {
		o, role := option{meaning: n.Model.boundTo(s), likelihood: ifLikely, needs: needsWork}, n.Model.Quantities[s.Slots()[0]].Role
		isSure := s == found.Sure && isNew(l) && (l.use.IsWords() || l.use.Index != "" && len(law.KindsOf(l.use.Spelling)) == 1 || !n.hasNamed(s))
		if slices.Contains(found.Hinted, s) {
			o.likelihood = ifHinted
		}
		switch {
		case isSure && (role == problem.Unknown || !l.use.Alone || r.couldCopy(chain.Sides[1])):
			l.sure, o.likelihood, o.needs = o.meaning, ifSure, needsNothing
		case role != problem.Unknown && isNew(l):
			o.needs = needsNothing
		}
		o.loose = l.use.Index == "" && !l.use.IsWords() && len(found.Likely) > 1 && l.use.Gloss == ""
		if !slices.ContainsFunc(l.options, o.takesSameQuantity) {
			l.options = append(l.options, o)
		}
	}
	if a, b, ok := table.Change(l.use); ok && found.Sure == nil && isNew(l) {
		if n.Model.Point[a.Slots()[0]] > n.Model.Point[b.Slots()[0]] {
			a, b = b, a
		}
		l.sure = n.Model.difference(b, a)
		l.options = append(l.options, option{meaning: l.sure, likelihood: ifSure}, option{meaning: n.Model.difference(a, b), likelihood: ifLikely, needs: needsTest})
	}
}

// couldCopy reports whether a side could be a given, wrongly copied. Nobody works a given out, and the
// value of a part of some formula, such as R + h, is that part. A preview may not look at those values.
func (r *resolver) couldCopy(side *notation.Node) bool {
	n := r.notes
	written, err := n.lower(side)
	if err != nil || !isPlainValue(side) || r.budget == nil {
		return isPlainValue(side)
	}
	value := n.tape.Eval(written.Cells[0], nil)
	// Were the value of an unknown to pass for a part, the reply would confirm it.
	return n.Model.unknown.Has(value, 2*n.Model.File.Tolerance) || !slices.ContainsFunc(n.Model.Rows, func(row problem.Row) bool {
		n.tape.Eval(row.Expr, n.Model.Point)
		for i, in := range row.Expr {
			if in.Op.Arity() == 2 && expr.Near(n.tape.Value(i), value, n.Model.File.Tolerance) {
				return true
			}
		}
		return false
	})
}

// unknowns returns the options of the x in an equation that the student has set up: any quantity that they lack.
func (r *resolver) unknowns(l *letter) (options []option) {
	const most = 8
	n := r.notes
	for slot, q := range n.Model.Quantities {
		o := option{meaning: n.Model.boundTo(q.Symbol), likelihood: ifUnknown, needs: needsWork}
		if len(options) < most && q.Role == problem.Unknown && !n.Has(int32(slot)) && !slices.ContainsFunc(l.options, o.takesSameQuantity) {
			options = append(options, o)
		}
	}
	return options
}

// offerOpen lets a usual letter be a quantity that the problem lacks.
func (r *resolver) offerOpen(l *letter) {
	n := r.notes
	kinds := slices.DeleteFunc(slices.Clone(l.use.Kinds()), (*law.Kind).IsConstant)
	for _, m := range n.own.meanings {
		if m.role == open {
			index, _ := openIndex(m.value.Cells[0][0])
			r.opened = max(r.opened, index+1)
		}
	}
	if len(kinds) > 0 && r.opened < mostOpen {
		l.options = append(l.options, option{meaning: meaning{role: open, value: expr.Scalar(expr.Number(openValue(r.opened)))}})
		r.opened++
	}
}

func (m *Model) boundTo(s *problem.Symbol) meaning {
	return meaning{role: bound, value: s.Value, tree: symbol(s.Name)}
}

func (m *Model) difference(a, b *problem.Symbol) meaning {
	tree := &notation.Node{Op: notation.Sub, Args: []*notation.Node{symbol(a.Name), symbol(b.Name)}}
	return meaning{role: bound, value: expr.Scalar(expr.Binary(expr.Sub, a.Value.Cells[0], b.Value.Cells[0])), tree: tree}
}

// dimensionOf returns the dimension that a chain gives its first side, if any of the others shows it.
func (n *Notebook) dimensionOf(chain notation.Chain) expr.Dim {
	for _, side := range slices.Backward(chain.Sides[1:]) {
		if value, err := n.lower(side); err == nil && n.Model.Dims != nil {
			if d := (expr.Dimensions{Of: n.Model.Dims, Purity: expr.HalvesPure}).Dim(n.Model.ForEachRoot(value.Cells[0])[0]); d.Known && (d.Dimension != unit.Dimension{} || side.Op == notation.Measure) {
				return d
			}
		}
	}
	return expr.Dim{}
}
