// Package slip names the classic error that made a line false.
//
// A wrong rule garbles one part of a true line, the way a student would. [Find] applies each
// rule at each place, and at all places at once, and asks whether the false line follows from the
// result. It asks by value, at a few fixed points, so the student may have gone on rightly:
//
//	3(x - 2) = 5x + 4    the source
//	3x - 2 = 5x + 4      garbled by distribute-one-term
//	-2x = 6              the false line: its left side minus its right is the same
//
// A false match is worse than none, since follow-through is paid after a line that is explained.
// So the more lines a rule could explain, the closer the false line must be to its result.
//
// A line with derivatives, integrals, limits or sums is garbled as it is written, and compared once it
// is worked out. A matrix is compared entry by entry.
package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Rule is a wrong rule.
type Rule struct {
	ID string

	garble   garbler
	reach    distance // how far the false line may be from the result
	whole    bool     // it garbles a whole line, not a part
	from, to string   // an example: a true line, and the false one
}

// A garbler returns what a student might wrongly make of one part of a line. It may
// look at the false line, to learn a multiplier or to tell apart two errors of one value.
type garbler func(part *term.Term, wrong *falseLine) []*term.Term

// Name returns a few words for the error, which fit a report's column.
func (r *Rule) Name() message.Phrase { return message.New("slip." + r.ID + ".name") }

// All returns the wrong rules, the generic ones last.
func All() []*Rule {
	return slices.Concat(specific, calculusRules, limitRules, sumRules, ofMatrices(), generic)
}

// A Diagnosis explains a false line.
type Diagnosis struct {
	Rule    *Rule
	Span    notation.Span  // in the false line; empty if unknown
	Message message.Phrase // gives no answer away
}

// Find looks for a wrong rule that leads from one of the sources to a false line.
//
// The sources are true lines or states of a plan, likeliest first: statements for a statement,
// and expressions for an expression or for a false "A = B" whose A has the source's value.
// A specific rule is preferred to a generic one, and then an earlier source. Where may be nil.
func Find(b *budget.Budget, sources []*term.Term, wrong, where *term.Term) (Diagnosis, bool) {
	if slices.ContainsFunc(sources, hasCalculus) || hasCalculus(wrong) {
		return findInCalculus(b, sources, wrong, where)
	}
	if !wrong.IsStatement() && slices.ContainsFunc(sources, func(source *term.Term) bool { return source.Contains((*term.Term).IsLimiting) }) {
		return findInLimits(b, sources, wrong, where)
	}
	for _, source := range sources {
		if source.Has(term.Matrix) {
			if d, ok := inMatrices(b, source, wrong); ok {
				return d, true
			}
		}
	}
	if sources = slices.DeleteFunc(slices.Clone(sources), matrix.Occurs); len(sources) == 0 || wrong.Has(term.Matrix) {
		return Diagnosis{}, false
	}
	searches := newSearches(b, sources, wrong, where)
	for _, rules := range [][]*Rule{specific, generic} {
		for _, s := range searches {
			if r := s.closest(rules); r != nil {
				return Diagnosis{Rule: r, Span: s.fault(), Message: message.New("slip." + r.ID)}, true
			}
		}
	}
	return Diagnosis{}, false
}

// A search tries to lead from one source to the false line.
type search struct {
	budget   *budget.Budget
	source   *term.Term
	size     int          // of the source
	likelier []*term.Term // the sources before it
	places   []*place
	wrong    *falseLine
	// faulty holds the claims of the false line that do not follow from the source.
	faulty []*claim
	// plain, if set, works out a garbled line before it is compared.
	plain func(*term.Term) *term.Term
}

func newSearches(b *budget.Budget, sources []*term.Term, wrong, where *term.Term) []*search {
	sources = slices.Concat(sources, substitutions(b, sources, wrong))
	points := newSampler(b, where, append([]*term.Term{wrong}, sources...))
	whole := newFalseLine(wrong, points)
	var searches []*search
	for i, source := range sources {
		if slices.ContainsFunc(sources[:i], source.SameAs) {
			continue
		}
		s := &search{budget: b, source: source, likelier: sources[:i], size: source.Size(), wrong: whole}
		if !b.Spend(s.size * samples * len(whole.claims)) {
			break
		}
		if source.IsStatement() != wrong.IsStatement() {
			if wrong.Op != term.Equal || wrong.Args[0] != term.Ditto && !whole.sameValue(source, wrong.Args[0]) {
				continue
			}
			s.wrong = newFalseLine(wrong.Args[1], points)
		}
		s.places, s.faulty = placesIn(source), s.wrong.notFrom(source)
		searches = append(searches, s)
	}
	return searches
}

// closest returns the rule whose result is nearest to the false line, the first of equals, or nil.
func (s *search) closest(rules []*Rule) *Rule {
	var best *Rule
	least := unrelated
	for _, r := range rules {
		for _, garbled := range s.apply(r) {
			if !s.budget.Spend(2 * s.size * len(s.wrong.claims)) {
				return nil
			}
			if s.plain != nil && garbled == s.wrong.term && r.reach == sameSides && !r.whole {
				return r // the rule knows the line by its form, and it may have no value
			} else if s.plain != nil {
				garbled = s.plain(garbled)
			}
			if d := s.distance(garbled); d <= r.reach && d < least {
				best, least = r, d
			}
			if least == sameSides {
				return best
			}
		}
	}
	return best
}

// apply returns the source as a rule garbles it at each one place, and at all of them.
func (s *search) apply(r *Rule) []*term.Term {
	if r.whole {
		if !s.budget.Spend(s.size*s.size + s.wrong.size*s.wrong.size) {
			return nil
		}
		return r.garble(s.source, s.wrong)
	}
	var lines []*term.Term
	variantsOf := map[*term.Term][]*term.Term{}
	for _, p := range s.places {
		variants := r.garble(p.part, s.wrong)
		if !s.budget.Spend(len(variants)*s.size + len(p.part.Args)/2) {
			return nil
		}
		for _, v := range variants {
			lines = append(lines, p.with(v))
		}
		if len(variants) > 0 {
			variantsOf[p.part] = variants
		}
	}
	for i := 0; i < 2 && len(variantsOf) > 1; i++ { // a habit is one variant throughout, and the first two are the common ones
		lines = append(lines, s.source.Rewrite(func(part *term.Term) *term.Term {
			if variants := variantsOf[part]; variants != nil {
				return variants[min(i, len(variants)-1)]
			}
			return nil
		}))
	}
	return lines
}

// A place is a part of a line, with the way back up to the whole.
type place struct {
	part   *term.Term
	parent *place
	index  int // among the parent's arguments
}

// placesIn returns the places of a line, outermost first.
func placesIn(line *term.Term) []*place {
	places := []*place{{part: line}}
	for i := 0; i < len(places); i++ {
		for j, arg := range places[i].part.Args {
			places = append(places, &place{part: arg, parent: places[i], index: j})
		}
	}
	return places
}

// with returns the whole line with another part at this place.
func (p *place) with(part *term.Term) *term.Term {
	if p.parent == nil {
		return part
	}
	return p.parent.with(p.parent.part.WithArgs(replaced(p.parent.part.Args, p.index, part)...))
}

// replaced returns a copy of some terms with another in place of the i-th.
func replaced(terms []*term.Term, i int, by *term.Term) []*term.Term {
	terms = slices.Clone(terms)
	terms[i] = by
	return terms
}

// without returns a copy of some terms, less those at the given indexes.
func without(terms []*term.Term, indexes ...int) []*term.Term {
	rest := make([]*term.Term, 0, len(terms))
	for i, t := range terms {
		if !slices.Contains(indexes, i) {
			rest = append(rest, t)
		}
	}
	return rest
}
