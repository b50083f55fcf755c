package judge

import (
	"cmp"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/naming"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A resolver gives meanings to the names of one line, chain by chain. It tries, in this order:
//
//  1. every combination of the letters' options, for the one likeliest that makes the chain true;
//  2. the chain as a law in textbook letters;
//  3. the chain as fixing its one new letter from known values;
//  4. the meanings that the letters surely have, which leave the chain false.
//
// It writes them into the notebook's own names, which its caller has copied.
type resolver struct {
	notes    *Notebook
	budget   *budget.Budget // nil in a preview
	result   *interpretation
	let      *notation.Name   // that the chain at hand defines, whatever else it could be
	defining []notation.Chain // those whose first link defines a name
	opened   int              // the next open quantity
	tried    []*notation.Name // by newNameInside
	ratios   []*notation.Name // that stand for sides such as N/N_0
}

// chain returns what is to be judged of a chain.
func (r *resolver) chain(chain notation.Chain) []notation.Chain {
	if len(chain.Sides) == 1 {
		return r.bareAnswer(chain)
	}
	if last := len(chain.Sides) - 1; r.roundsArithmetic(chain) { // 201/48 = 4.19 ≈ 5
		return append(r.chain(notation.Chain{Joint: chain.Joint, Sides: chain.Sides[:last], Relations: chain.Relations[:last-1]}), r.bareAnswer(notation.Chain{Sides: chain.Sides[last:]})...)
	}
	chain = r.withRatiosNamed(chain)
	if i := r.newNameInside(chain); i > 0 { // n(CO2) = n(CaCO3) = 37/100
		rest := notation.Chain{Sides: chain.Sides[i:], Relations: chain.Relations[i:]}
		kept := r.chain(rest)
		if r.result.refused != nil {
			return nil
		}
		if slices.ContainsFunc(chain.Relations, isComparison) { // p < α = 0.05
			return append(kept, r.chain(notation.Chain{Sides: chain.Sides[:i+1], Relations: chain.Relations[:i]})...)
		}
		last := chain.Sides[len(chain.Sides)-1]
		return append(kept, r.chain(equations(append(slices.Clip(chain.Sides[:i+1]), last)))...)
	}
	written := r.notes.withJoiningQuantity(r.notes.Model.withUnitVectors(r.notes.withoutLetterLabel(chain)))
	chain = r.notes.withoutIdleUnits(written)
	defined := len(r.result.defines)
	kept := r.equation(chain)
	if len(r.result.defines) > defined {
		r.defining = append(r.defining, kept...)
	}
	if len(kept) == 1 && r.result.refused == nil && len(kept[0].Sides) == len(written.Sides) && !slices.Equal(chain.Sides, written.Sides) && !r.holds(kept[0]) {
		kept[0] = r.withConversions(kept[0], written)
	}
	return append(kept, r.answerInOwnName(kept)...)
}

// withRatiosNamed takes a side such as N/N_0 for one name, if neither of its letters can be for any quantity.
// The problem then has only the ratio.
func (r *resolver) withRatiosNamed(chain notation.Chain) notation.Chain {
	n := r.notes
	isForNothing := func(node *notation.Node) bool {
		return node.Op == notation.Symbol && node.Name.ID < 0 && n.own.meanings[node.Name].role <= open &&
			len(n.Model.naming().Candidates(naming.Use{Spelling: node.Name.Spelling()}).Likely) == 0
	}
	for i, ratio := range chain.Sides {
		if i > 0 && i == len(chain.Sides)-1 || ratio == nil || ratio.Op != notation.Div || !isForNothing(ratio.Args[0]) || !isForNothing(ratio.Args[1]) ||
			ratio.Args[0].Name.Spelling().Stem != ratio.Args[1].Name.Spelling().Stem {
			continue
		}
		name := &notation.Name{ID: -1, Text: ratio.Text()}
		for earlier := range n.own.meanings {
			if earlier.Text == name.Text {
				name = earlier
			}
		}
		chain.Sides = slices.Replace(slices.Clone(chain.Sides), i, i+1, placed(symbol(name), ratio.Span))
		if ratio.Args[0].Name.Spelling().Index != "0" { // N_0/N is no share
			r.ratios = append(r.ratios, name)
		}
	}
	return chain
}

// newNameInside returns the place of a side in the midst of an equation that is just a name with no meaning yet, or 0.
func (r *resolver) newNameInside(chain notation.Chain) int {
	for i := 1; i+1 < len(chain.Sides) && chain.Sides[0] != nil; i++ {
		if side := chain.Sides[i]; side.Op == notation.Symbol && side.Name.ID < 0 && r.notes.own.meanings[side.Name].role == unmet &&
			!slices.Contains(r.tried, side.Name) && !slices.ContainsFunc(chain.Relations[i:], isComparison) {
			r.tried = append(r.tried, side.Name)
			return i
		}
	}
	return 0
}

func (r *resolver) equation(chain notation.Chain) []notation.Chain {
	if r.restatesConstant(chain) || saysConstant(chain) {
		return nil
	}
	match := lawIn(chain)
	letters := r.lettersOf(chain, match)
	isLaw := match != nil && !match.Garbled
	if isLaw {
		r.result.law = match.Law
	}
	first := notation.Chain{Joint: chain.Joint, Sides: chain.Sides[:2], Relations: chain.Relations[:1]}
	found := r.search(chain, letters)
	if found == nil && len(chain.Sides) > 2 {
		if rest := withoutSide(chain, 1); isLaw && match.Textbook && fillsIn(chain.Sides[1], chain.Sides[2]) && len(letters) == 0 && r.holds(rest) {
			return []notation.Chain{rest} // its numbers show that a letter is the law's: ρ = m/V = 620/230, beside another m
		}
		if found = r.search(first, letters); slices.ContainsFunc(letters, isNew) && (isLaw && found == nil || slices.ContainsFunc(found, option.isOpen) && (isLaw || found[0].defines)) {
			// The law comes first, and then its numbers.
			return r.equation(withoutSide(chain, 1))
		}
		if len(found) > 0 && found[0].defines && r.omitsFormula(&chain, letters) {
			return r.equation(chain)
		}
	}
	defines := slices.ContainsFunc(found, func(o option) bool { return o.defines })
	switch {
	case match != nil && match.Garbled && (found == nil || defines) && r.garbles(match, letters):
		r.result.garbles = match.Law
		return nil
	case !isLaw && isInWords(chain) && slices.ContainsFunc(letters, isNew) && (found == nil && !allHaveFallbacks(letters) || slices.ContainsFunc(found, option.isOpen)):
		return nil
	case found != nil:
		r.take(chain, letters, found, match)
		r.result.general = r.result.general || isLaw && defines && !r.notes.isSettled(subjectOf(chain))
	case isLaw && len(chain.Sides) == 2 && r.isGeneral(chain, match, letters):
		r.result.general = true
		return nil
	case r.mendsDefinition(chain), r.roundsOwnName(chain), r.fixesLetter(chain, letters):
	case r.omitsFormula(&chain, letters):
		return r.equation(chain)
	default:
		r.leaveFalse(chain, letters)
	}
	return []notation.Chain{chain}
}

// lawIn returns the law that the first link of a chain is, or nil.
func lawIn(chain notation.Chain) *law.Match {
	if chain.Sides[0] == nil || chain.Relations[0] > notation.Approx {
		return nil
	}
	return law.Recognise(chain.Sides[0], chain.Sides[1])
}

// take gives the letters the meanings of some options, and reports whether it could.
func (r *resolver) take(chain notation.Chain, letters []*letter, options []option, match *law.Match) bool {
	var subject *notation.Name
	onlyDefines := len(chain.Sides) == 2 && slices.ContainsFunc(options, func(o option) bool { return o.defines })
	for i, o := range options {
		switch {
		case o.defines:
			subject = letters[i].name
		case o.dealt:
			r.notes.own.deal(letters[i].name, o.meaning)
		default:
			o.untried = onlyDefines && o.role == bound && isNew(letters[i])
			r.notes.own.give(letters[i].name, o.meaning)
		}
	}
	if subject == nil {
		return true
	}
	m := meaning{role: defined, worked: len(lineOf(chain).Names()) == 1 && len(chain.Sides) > 2 && isPlainValue(chain.Sides[len(chain.Sides)-1])}
	m.label = r.label(chain)
	if match != nil && !match.Garbled {
		m.law, m.loose = match.Law, subject != r.let
	}
	return r.define(subject, chain.Sides[1], m)
}

// label returns the line's words, if a chain has none of the problem's names. Nothing can then check what it
// defines, and under other words the name may be for another thing: the ΔH of each reaction, the cost of each plan.
func (r *resolver) label(chain notation.Chain) string {
	if slices.ContainsFunc(lineOf(chain).Names(), func(name *notation.Name) bool { return name.ID >= 0 }) {
		return ""
	}
	return r.result.written.Words
}

// define gives a name the value of a side, and reports whether that has one.
func (r *resolver) define(name *notation.Name, side *notation.Node, m meaning) bool {
	n := r.notes
	if side = n.inProblemsNames(notation.Equation(side, notation.Equal, side)).Chains[0].Sides[0]; side.Op == notation.Symbol && side.Name.ID >= 0 && r.let == name {
		m.role, m.tree = bound, side // let u = v_0
	}
	var err error
	m.value, err = n.lower(side)
	if bad, ok := errors.AsType[*expr.Error](err); ok {
		r.result.refused = &refusal{verdict.Shape, r.result.written, bad.Span, bad.Message}
		return false
	}
	if n.own.size += m.value.Size(); n.own.size > maxDefinitions {
		r.result.refused = &refusal{verdict.Shape, r.result.written, side.Span, message.New("shape.many-definitions")}
		return false
	}
	if cell := m.value.Cells[0]; !n.tape.Residual(n.Model.ForEachRoot(cell)[0], n.Model.Point).Defined() {
		r.result.refused = &refusal{verdict.Shape, r.result.written, side.Span, message.New("paper.no-value")}
		return false
	}
	n.own.give(name, m)
	r.result.defines = append(slices.Clip(r.result.defines), name)
	return true
}

// mendsDefinition takes a second definition of a name in place of the first, if that makes an earlier false line true.
func (r *resolver) mendsDefinition(chain notation.Chain) bool {
	n, name := r.notes, subjectOf(chain)
	if n.own.meanings[name].role != defined || slices.ContainsFunc(ownNamesIn(chain), func(other *notation.Name) bool { return !n.isSettled(other) }) {
		return false
	}
	before, result := n.own, *r.result
	n.own = before.clone()
	if r.define(name, chain.Sides[1], meaning{role: defined}) && slices.ContainsFunc(before.doubts, func(doubt notation.Chain) bool {
		return len(doubt.Sides) > 1 && subjectOf(doubt) != name && slices.Contains(ownNamesIn(doubt), name) &&
			r.holds(notation.Chain{Sides: doubt.Sides[:2], Relations: doubt.Relations[:1]})
	}) {
		return true
	}
	n.own, *r.result = before, result
	return false
}

// leaveFalse gives the letters of a chain that nothing makes true the meanings that they have all the same.
// It refuses the line if some letter has none.
func (r *resolver) leaveFalse(chain notation.Chain, letters []*letter) {
	var opened *letter
	options := make([]option, len(letters))
	for i, l := range letters {
		var ok bool
		if options[i], ok = l.fallback(); !ok || slices.ContainsFunc(options[:i], options[i].takesSameQuantity) {
			r.refuseName(l)
			return
		}
		if options[i].isOpen() {
			opened = cmp.Or(opened, l)
		}
	}
	if r.take(chain, letters, options, nil) && opened != nil && !r.cancelsOpen(chain) {
		r.refuseName(opened)
	}
}

func allHaveFallbacks(letters []*letter) bool {
	return !slices.ContainsFunc(letters, func(l *letter) bool { o, ok := l.fallback(); return !ok || o.isOpen() })
}

// cancelsOpen reports whether the open quantities of a chain scale its sides alike, so that it is false whatever they are.
func (r *resolver) cancelsOpen(chain notation.Chain) bool {
	n, tested := r.notes, r.test(chain)
	ratio := func(e expr.Expr) float64 {
		left, right := e.Operands()
		return n.tape.Eval(left, n.Model.Point) / n.tape.Eval(right, n.Model.Point)
	}
	return tested != nil && !slices.ContainsFunc(tested.links, func(l link) bool {
		return slices.ContainsFunc(l.tests, func(t test) bool { return !expr.Near(ratio(t.Expr), ratio(withOpenMoved(t.Expr)), expr.Same) })
	})
}

func (r *resolver) refuseName(l *letter) {
	why := r.notes.vocabulary.Unknown(l.name)
	if l.isMet {
		why = message.New("paper.no-meaning").With("name", l.name.Text)
	}
	r.result.refused = &refusal{verdict.Unreadable, nil, l.span, why}
}
