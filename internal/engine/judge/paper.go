package judge

import (
	"cmp"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A line that is true in the names already known is judged as it stands. Any other is read again,
// as a teacher reads paper. The words are dropped, and each chain is turned into one that the rest
// of the package can judge:
//
//	u = 12 m/s       u is usual for v_0, and is bound to it     v_0 = 12 m/s
//	W = mg           W is for nothing here, and is defined      W stands for m·g from now on
//	mgh = mv²/2      g is a constant, and m cancels             m·9.8·h = m·v²/2, whatever m is
//	pV = nRT         a law, in letters that fit nothing yet     nothing to judge
//	so 5 coaches     a bare answer                              n = 5
//
// resolve.go gives the letters their meanings. A reading that makes the line true wins over one that
// does not, but a definition is always true, and so never wins over an ordinary reading that is false.

// An interpretation is one reading of a line on paper, with meanings for all its names.
type interpretation struct {
	written *notation.Line
	own     ownNames // after the line
	reading *reading // of what is left to judge; it may have no links
	orders  []order
	refused *refusal

	defines []*notation.Name
	law     *law.Law // that it states
	general bool     // that law is not fitted to the problem
	garbles *law.Law
	// unheaded is set if its first side was passed over, which another reading may take for a name.
	unheaded bool
	runsOn   *notation.Node // the side at which its chain runs on. The reading is then of the mended line
}

// A rank orders the interpretations of a line, the worst first.
type rank uint8

const (
	unreadable rank = iota
	untrue
	runningOn
	defining
	generalLaw
	holding
)

func (it *interpretation) rank() rank {
	switch {
	case it.refused != nil:
		return unreadable
	case it.garbles != nil || it.reading.faults > 0:
		return untrue
	case it.runsOn != nil:
		return runningOn
	case it.general:
		return generalLaw
	case it.defines != nil:
		return defining
	}
	return holding
}

// interpret returns the best interpretation of a line. It does not change the notebook.
func (n *Notebook) interpret(text string, budget *budget.Budget) *interpretation {
	best := &interpretation{own: n.own}
	if best.reading, best.orders, best.refused = n.read(n.readings(text, n.vocabulary, budget), budget); best.refused == nil {
		switch best.written = best.reading.written; {
		case best.written.Let != nil || n.namesUnsettled(best.written) || n.givesOwnNameValue(best.written):
			best.refused = &refusal{code: verdict.Unreadable}
		case best.reading.faults == 0 && !n.Model.groupsThousands(best.written, text):
			return best
		}
	}
	return n.interpretOnPaper(text, best, budget)
}

// interpretOnPaper returns the best interpretation of a line that is not true as it stands.
func (n *Notebook) interpretOnPaper(text string, best *interpretation, budget *budget.Budget) *interpretation {
	vocabulary := n.vocabulary
	if best.written == nil || best.written.Let == nil { // "let" may bring in a name that paper would cut up
		vocabulary = vocabulary.OnPaper(n.Model.isName)
	}
	const mostReadings = 12
	tried, wasRead := 0, best.refused == nil
	for line, err := range n.readings(text, vocabulary, budget) {
		var it *interpretation
		if bad, ok := errors.AsType[*notation.Error](err); ok {
			it = &interpretation{refused: &refusal{verdict.Unreadable, nil, bad.Span, bad.Message}}
		} else if tried == 0 && n.isPlainlyFalse(best, line) && !n.Model.groupsThousands(line, text) {
			break
		} else {
			it = n.interpretLine(line, budget)
		}
		if n.prefers(it, best, tried == 0, text) {
			best = it
		}
		// Where paper finds nothing new in a line, its other readings have been tried already.
		isAsRead := wasRead && it.refused == nil && it.rank() == untrue && len(it.own.meanings) == len(n.own.meanings) && !n.namesUnsettled(line) && line.Words == ""
		if tried++; tried == mostReadings || isAsRead && !n.Model.groupsThousands(line, text) || budget.Spent() || best.rank() == holding && !best.unheaded && !n.Model.groupsThousands(best.written, text) {
			break
		}
	}
	if best.rank() == untrue && best.garbles == nil {
		return cmp.Or(n.withLetterReused(best.written, budget), best)
	}
	return best
}

// isPlainlyFalse reports whether a line that is false as it stands reads the same on paper, and leaves
// nothing to interpret: it is one equation, with no words, units or letters of the student's, and quotes no law.
func (n *Notebook) isPlainlyFalse(first *interpretation, onPaper *notation.Line) bool {
	if first.rank() != untrue || onPaper.Words != "" || onPaper.Continues || len(onPaper.Chains) != 1 || len(first.reading.links) != 1 {
		return false
	}
	chain, l := onPaper.Chains[0], &first.reading.links[0]
	isOpen := func(part *notation.Node) bool {
		return part.Op == notation.Measure || part.Name != nil && part.Name.ID < 0
	}
	return len(chain.Sides) == 2 && chain.Relations[0] == l.relation &&
		notation.SameTree(chain.Sides[0], l.left) && notation.SameTree(chain.Sides[1], l.right) && !l.left.Contains(isOpen) && !l.right.Contains(isOpen) &&
		(n.Model.hasRowIn(n.Model.ForEachRoot(l.rows[0])[0].Slots()) || lawIn(chain) == nil)
}

// prefers reports whether an interpretation beats the best before it. The first is the ordinary one on paper.
func (n *Notebook) prefers(it, best *interpretation, first bool, text string) bool {
	switch now, before := it.rank(), best.rank(); {
	case it.unheaded != best.unheaded && min(now, before) > unreadable:
		return best.unheaded
	case before == unreadable:
		return now > unreadable || first && (best.refused.line == nil || it.refused.line != nil)
	case before == untrue && now == untrue && n.Model.groupsThousands(best.written, text):
		return !n.Model.groupsThousands(it.written, text) // its rounding may yet be allowed for
	case before == untrue && now == untrue:
		return first && (it.garbles != nil || it.reading.faults < best.reading.faults || len(it.own.meanings) == len(best.own.meanings) && it.written.Words != "")
	case before == holding:
		return now == holding && !n.Model.groupsThousands(it.written, text)
	case before == untrue && it.defines != nil && now != runningOn:
		return first && it.definesBySubject()
	case before == untrue && now == holding && best.garbles == nil:
		return !n.isFarFetched(it.reading, best.reading)
	default:
		return now > before
	}
}

// definesBySubject reports whether each new name stands alone on the left of a chain.
func (it *interpretation) definesBySubject() bool {
	return !slices.ContainsFunc(it.defines, func(name *notation.Name) bool {
		return name != it.written.Let && !slices.ContainsFunc(it.written.Chains, func(c notation.Chain) bool { return subjectOf(c) == name })
	})
}

// interpretLine interprets one reading as it stands, and if that is false, as a chain that runs on.
func (n *Notebook) interpretLine(line *notation.Line, budget *budget.Budget) *interpretation {
	it := n.interpretChains(line, line.Chains, budget)
	if it.rank() != untrue {
		return it
	}
	if chains, side := n.mendRunOn(line.Chains); side != nil {
		if mended := n.interpretChains(line, chains, budget); mended.rank() > untrue {
			mended.runsOn = side
			return mended
		}
	}
	return it
}

// interpretChains gives the names of each chain their meanings, and tests what is left of the line.
func (n *Notebook) interpretChains(line *notation.Line, chains []notation.Chain, budget *budget.Budget) *interpretation {
	before := n.own
	defer func() { n.own = before }()
	n.own = before.clone()
	r := resolver{notes: n, budget: budget, result: &interpretation{written: line}}
	n.own.introduce(line)
	n.own.turn(line.Words)
	rest := *line
	rest.Let, rest.Chains = nil, nil
	for _, chain := range chains {
		if r.let = line.Let; line.Lets && isRenaming(chain) {
			r.let = subjectOf(chain)
		}
		if line.Let != nil {
			chain.Sides = slices.Concat([]*notation.Node{symbol(line.Let)}, chain.Sides)
			chain.Relations = slices.Concat([]notation.Relation{notation.Equal}, chain.Relations)
		}
		kept := r.chain(chain)
		if r.result.refused != nil {
			return r.result
		}
		rest.Chains = append(rest.Chains, kept...)
	}
	it := r.result
	it.own = n.own
	if it.reading, it.orders, it.refused = n.readAs(&rest, budget); it.refused != nil {
		it.refused.line = line
		return it
	}
	for i, chain := range rest.Chains { // the link that defines is no step
		if slices.ContainsFunc(r.defining, func(other notation.Chain) bool { return slices.Equal(other.Sides[:2], chain.Sides[:2]) }) {
			it.reading.links[slices.IndexFunc(it.reading.links, func(l link) bool { return l.chain == i })].harmless = true
		}
	}
	return it
}

// isRenaming reports whether a chain only sets a name of the student's equal to one of the problem's: u = v_0.
func isRenaming(chain notation.Chain) bool {
	return len(chain.Sides) == 2 && subjectOf(chain) != nil && chain.Sides[1].Op == notation.Symbol && chain.Sides[1].Name.ID >= 0
}

// code returns the reason for a correct line that shows nothing.
func (it *interpretation) code(otherwise verdict.Code) verdict.Code {
	switch {
	case it.general:
		return Law
	case it.defines != nil:
		return verdict.Definition
	}
	return otherwise
}

// adopt keeps the meanings that an interpretation gave, and returns the letters that it took for something.
func (n *Notebook) adopt(it *interpretation) (letters []Letter) {
	before := n.own
	if n.own = it.own; it.reading.written == it.written { // it was read as it stands
		return nil
	}
	names := it.written.Names()
	for _, letter := range it.written.Introduces {
		names = append(names, letter.Name)
	}
	if it.written.Let != nil {
		names = append(names, it.written.Let)
	}
	for i, name := range names {
		m, has := n.own.meanings[name]
		was, had := before.meanings[name]
		if !has || slices.Index(names, name) < i {
			continue
		}
		if !had {
			n.vocabulary = n.vocabulary.With(name)
		}
		if m.role >= constant && (m.role != was.role || m.tree != was.tree) {
			letters = append(letters, Letter{name, m.tree, m.constant})
		}
	}
	for _, name := range it.defines {
		if value := n.own.meanings[name].value; value.IsScalar() && n.isSettled(name) {
			n.noteWorking(value.Cells[0])
		}
	}
	return letters
}

// doubt notes a false line that rests on the student's definitions, one of which they may go back and mend.
func (n *Notebook) doubt(line *notation.Line) {
	const most = 4
	if slices.ContainsFunc(line.Names(), func(name *notation.Name) bool { return n.own.meanings[name].role == defined }) {
		doubts := slices.Concat(n.own.doubts, line.Chains)
		n.own.doubts = doubts[max(len(doubts)-most, 0):]
	}
}

func (m *Model) isName(text string) bool { return m.naming().IsName(text) }
