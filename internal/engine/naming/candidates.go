package naming

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A Use is a name as a line uses it.
type Use struct {
	notation.Spelling
	// Alone is set if it is all of the line's first side, where it may as well be defining something new.
	Alone bool
	// Ratio is set if it is one of two values of a kind, as N/N_0 is.
	Ratio bool
	// Dim is that of what it is set equal to there.
	Dim expr.Dim
	// Kind is what it stands for in the law that the line is, or nil.
	Kind *law.Kind
	// Around are the line's words, and Gloss those in which the student has said what the name means.
	Around, Gloss string
}

// Candidates are the quantities that a name may be for.
type Candidates struct {
	// Sure is one that it is for even if that makes the line false, or nil.
	Sure *problem.Symbol
	// Likely are those that it is for if that makes the line true.
	Likely []*problem.Symbol
	// Hinted are those of them whose description has a word that starts as its index does: V_p for a primary voltage.
	Hinted []*problem.Symbol
}

// Kinds returns the kinds of quantity that a name is usual for.
func (u Use) Kinds() []*law.Kind {
	kinds := law.KindsOf(u.Spelling)
	if u.Kind != nil { // the mass in a law may be that of an electron
		return append(keep(kinds, func(k *law.Kind) bool {
			return k != u.Kind && k.IsConstant() && k.Unit.Dimension == u.Kind.Unit.Dimension
		}), u.Kind)
	}
	around := wordsOf(u.Around + " " + u.Gloss)
	if named := keep(kinds, func(k *law.Kind) bool { return k.IsDescribedBy(around) }); len(named) > 0 && !u.IsWords() {
		return named
	}
	return kinds
}

// StemKinds is Kinds, but for a letter that is usual only without its index.
func (u Use) StemKinds() []*law.Kind {
	if kinds := u.Kinds(); len(kinds) > 0 {
		return kinds
	}
	u.Index = ""
	return u.Kinds()
}

// Candidates returns the quantities that a name may be for.
func (t *Table) Candidates(u Use) (c Candidates) {
	if slices.ContainsFunc(wordsOf(u.Gloss), func(word string) bool { return slices.Contains(otherness, word) }) {
		return c
	}
	kinds := u.StemKinds()
	plain := t.plainly(u)
	likely := keep(t.quantities, func(q *quantity) bool { return slices.Contains(plain, q) || q.isLikely(u, kinds) })
	if isNumber(u.Index) && slices.ContainsFunc(likely, func(q *quantity) bool { return q.spelling.Index == u.Index }) { // d_1 is not l_2
		likely = keep(likely, func(q *quantity) bool { return q.spelling.Index == u.Index || !isNumber(q.spelling.Index) })
	}
	if u.Stem == "r" && slices.ContainsFunc(likely, func(q *quantity) bool { return q.isA("diameter") }) { // r is half of that
		likely = keep(likely, func(q *quantity) bool { return q.isA("radius") || strings.EqualFold(q.spelling.Stem, u.Stem) })
	}
	for _, q := range likely {
		c.Likely = append(c.Likely, q.symbol)
		if u.Index != "" && slices.ContainsFunc(content(q.words), func(word string) bool { return strings.HasPrefix(word, strings.ToLower(u.Index)) }) {
			c.Hinted = append(c.Hinted, q.symbol)
		}
	}
	if len(plain) == 1 && !u.lacksQualifierOf(plain[0]) {
		c.Sure = plain[0].symbol
	}
	return c
}

// otherness are the words that say a name is for none of the quantities: "let u be something else".
var otherness = []string{"else", "другое"}

// plainly returns the quantities that a name points to, by the most telling sign that points to any.
func (t *Table) plainly(u Use) []*quantity {
	if u.Gloss != "" {
		if asked := t.askedFor(u.Gloss); len(asked) == 1 {
			return asked
		}
		return keep(t.described(u.Gloss), func(q *quantity) bool { return q.unknown })
	}
	own := slices.DeleteFunc(u.Words(), func(word string) bool {
		return slices.Contains(idleWords, word) || !u.IsWords() && len(word) < shortestWord
	})
	isOfStem := func(q *quantity) bool {
		return q.spelling.Stem == u.Stem || slices.ContainsFunc(law.KindsOf(notation.Spelling{Stem: u.Stem}), func(k *law.Kind) bool { return q.is(k) || q.measures(k) })
	}
	for _, points := range []func(q *quantity) bool{
		func(q *quantity) bool { // P_1 for p_1
			isSame := u.Index == q.spelling.Index || len(u.Words()) > 1 && strings.EqualFold(u.Index, q.spelling.Index)
			return u.Index != "" && isSame && strings.EqualFold(u.Stem, q.spelling.Stem) && u.agrees(q)
		},
		func(q *quantity) bool { // rolls, beside "the length of a roll"
			return u.IsWords() && u.Index == "" && len(own) == 1 && slices.Contains(q.words, own[0]) && u.agrees(q)
		},
		func(q *quantity) bool { // width, m_water
			return len(own) > 0 && q.mentions(own) == len(own) && (u.IsWords() && u.Index == "" && u.agrees(q) || !u.IsWords() && isOfStem(q))
		},
		func(q *quantity) bool { // n(Al)
			if fields := strings.Fields(u.Stem + u.Index); len(fields) > 1 { // moles of O2
				return q.isOfSubstance(fields[len(fields)-1]) && slices.ContainsFunc(u.Kinds(), q.is)
			}
			return q.isOfSubstance(u.Index) && isOfStem(q)
		},
		func(q *quantity) bool { // u for an initial speed
			return slices.ContainsFunc(u.Kinds(), func(k *law.Kind) bool { return q.is(k) && u.singlesOut(k) })
		},
		func(q *quantity) bool { // V, where the one voltage is sought
			return q.sought && !q.hasSort() && u.Alone && u.Index == "" && len(u.Words()) <= 1 && u.Dim.Known && u.Dim == q.dim &&
				len(keep(t.quantities, func(other *quantity) bool { return other.dim == q.dim && other.unknown })) == 1 &&
				slices.ContainsFunc(u.Kinds(), func(k *law.Kind) bool { return q.is(k) && k.ID != "length" })
		},
	} {
		found := keep(t.quantities, points)
		if unknown := keep(found, func(q *quantity) bool { return q.unknown }); len(unknown) == 1 && unknown[0].sought && u.Dim.Known && u.IsWords() {
			return unknown // the givens are still likely, and win if the line is true of them
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// qualifiers make a quantity something else than its kind: the energy lost is not the energy.
var qualifiers = strings.Fields(`lost loss gain gained change difference increase decrease extra remaining left total whole average mean maximum minimum relative peak stopping
	потеря потерянная изменение разность оставшаяся общая общее общий полная полное полный суммарная средняя относительная`)

func (u Use) lacksQualifierOf(q *quantity) bool {
	isOwn := u.Gloss != "" || u.Index != "" || len(u.Words()) > 1 || strings.HasPrefix(u.Stem, "Δ")
	return !isOwn && slices.ContainsFunc(q.words, func(word string) bool { return slices.Contains(qualifiers, word) && !slices.Contains(u.Words(), word) })
}

// IsBroad reports whether a name for a quantity would do for others of its kind too. Each stage
// has its time t and its heat Q, but a body has one normal force N and one final speed v.
func (t *Table) IsBroad(u Use, s *problem.Symbol) bool {
	isSingle := func(k *law.Kind) bool { return k.Of != nil && (k.Of.ID == "force" || k.Of.ID == "speed") }
	namesKind := !u.IsWords() || len(u.Words()) == 1 && len(u.Kinds()) > 0
	return namesKind && u.hasIdleIndex() && !slices.ContainsFunc(t.quantities, func(q *quantity) bool {
		return q.symbol == s && slices.ContainsFunc(u.Kinds(), func(k *law.Kind) bool { return isSingle(k) && q.is(k) })
	})
}

// hasIdleIndex reports whether a name has no index, or one that tells it from nothing.
func (u Use) hasIdleIndex() bool { return u.Index == "" || notation.IsIdleIndex(u.Index) }

// agrees reports whether a name could be a quantity, by what it is set equal to.
func (u Use) agrees(q *quantity) bool { return !u.Dim.Known || !q.dim.Known || u.Dim == q.dim }

// singlesOut reports whether a name is so usual for a kind that it cannot be meant for anything new.
// A lone letter is usual for many, and so needs a law or a dimension to tell which. F is any force.
func (u Use) singlesOut(k *law.Kind) bool {
	isBroad := slices.ContainsFunc(law.Kinds(), func(sort *law.Kind) bool { return sort.Of == k })
	switch {
	case u.IsWords():
		return len(u.Words()) == 1 && !isBroad && (!u.Dim.Known || u.Dim.Dimension == k.Unit.Dimension)
	case !k.IsSpelled(u.Spelling) || isBroad && (u.Alone || !k.Unit.Angle) || u.Stem == "x" || u.Stem == "y":
		return false
	case u.Index != "" || u.Kind != nil:
		return true
	}
	return u.Dim.Known && u.Dim.Dimension == k.Unit.Dimension && k.Unit.Dimension != pure || !u.Alone && len(k.Unit.LaTeX) > 0
}

// isLikely reports whether a name could well be meant for the quantity. Alone on the left, one for
// a weight is not meant for the normal force, though the two may be equal.
func (q *quantity) isLikely(u Use, kinds []*law.Kind) bool {
	if strings.EqualFold(q.spelling.Stem, u.Stem) || u.IsWords() && q.mentions(content(u.Words())) > 0 {
		return u.Kind == nil || q.fits(u.Kind)
	}
	return u.agrees(q) && slices.ContainsFunc(kinds, func(k *law.Kind) bool {
		general := k.Of != nil && !q.hasSort() && q.is(k.Of) && !q.isConstant()
		alike := q.measures(k) && (k.Of == nil || k == u.Kind) && (!u.Alone || len(q.kinds) == 0)
		return !k.IsConstant() && (q.is(k) || general || alike)
	})
}

// Described returns the quantities that some words describe best.
func (t *Table) Described(text string) (symbols []*problem.Symbol) {
	for _, q := range t.described(text) {
		symbols = append(symbols, q.symbol)
	}
	return symbols
}

func (t *Table) described(text string) (best []*quantity) {
	words, most := content(wordsOf(text)), 1
	for _, q := range t.quantities {
		count := q.mentions(words) + len(keep(q.kinds, func(k *law.Kind) bool { return k.IsDescribedBy(words) }))
		if law.ShareSubstance(words, q.words) {
			count++
		}
		if count > most {
			best, most = nil, count
		}
		if count == most {
			best = append(best, q)
		}
	}
	return best
}

// Change returns the two quantities that a name such as ΔT is the difference of, if there are just two.
func (t *Table) Change(u Use) (a, b *problem.Symbol, ok bool) {
	stem, isChange := strings.CutPrefix(u.Stem, "Δ")
	if !isChange || u.Index != "" {
		return nil, nil, false
	}
	kinds := law.KindsOf(notation.Spelling{Stem: stem})
	if own := u.Kinds(); len(own) > 0 {
		kinds = keep(kinds, func(k *law.Kind) bool {
			return slices.ContainsFunc(own, func(change *law.Kind) bool { return change.Unit.Dimension == k.Unit.Dimension })
		})
	}
	pair := keep(t.quantities, func(q *quantity) bool { return slices.ContainsFunc(kinds, q.measures) && u.agrees(q) })
	if len(pair) != 2 || pair[0].dim != pair[1].dim || pair[0].spelling.Stem != pair[1].spelling.Stem {
		return nil, nil, false
	}
	return pair[0].symbol, pair[1].symbol, true
}

func isNumber(index string) bool { return index != "" && strings.Trim(index, "0123456789") == "" }

// keep returns the items that pass a test.
func keep[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}
