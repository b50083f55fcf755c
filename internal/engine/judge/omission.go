package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// Some of what students write only announces or labels their numbers, and a teacher reads past it:
//
//	E = (row total)(column total)/n = 80·50/200 = 20
//	M = mol/L = 20.0/2.50 = 8.00 M
//	N = 13300 lines/cm
//	q = 55.6 kJ of heat per gram
//	2NO2 → 2NO + O2, ΔH = +114.1 kJ
//
// It is blanked out, so that the rest keeps its columns. The line must then be true, since what
// was left unread may be what makes it so.

var (
	// announcing matches the second side of a line, if arithmetic follows it.
	announcing = lazyregexp.New(`^[^=<>≤≥]+(=([^=<>≤≥;,]*\pL[^=<>≤≥;,]*))=[^=]*\d[^=]*[-+−*×·/(][^=]*\d`)
	// inWords matches a formula with no numbers, whose terms are told apart by words in brackets. It is a remark.
	inWords  = lazyregexp.New(`^[^=\d]+=(?:[^=\d]*\(\pL{3}[\pL ]{4,}\)){2}[^=\d]*$`)
	measured = lazyregexp.New(`\d[\d.,]`)
	// counted matches the word for what is counted, above a unit or below one.
	counted = lazyregexp.New(`\d\)? (?:(\pL{3,}s) ?/ ?\pL|\pL+(/\pL{3,})\b)`)
	// perUnit matches the words between a unit and its "per", and that with the unit which follows.
	perUnit = lazyregexp.New(`\d \pL+((?: \pL{2,}){1,3})?( per (\pL+))`)
	// ofReaction matches a reaction with its own enthalpy or constant beside it.
	ofReaction = lazyregexp.New(`^[^=]*[A-Z][^=]*(?:→|->|⟶|⇌)[^=]*[A-Z][^=]*?([,;:]? +(?:Δ[HGS]|K|E°)[^\s=]* ?= ?[-+−]?[\d.]+(?: ?\pL\S*)?)$`)
)

// withOmission returns the interpretation of a line without such a part, or else the one that it has.
func (n *Notebook) withOmission(it *interpretation, text string, budget *budget.Budget) *interpretation {
	if it.rank() > untrue && it.rank() != defining || it.garbles != nil {
		return it
	}
	if it.rank() == unreadable && inWords.MatchString(text) {
		words := &notation.Line{}
		return &interpretation{written: words, own: n.own, reading: &reading{written: words, line: words}, orders: n.orders}
	}
	rest := n.withoutAnnouncement(n.Model.withoutWordsOfRate(withoutCounted(text)), it)
	if rest = n.withoutReactionData(rest, it); rest == text {
		return it
	}
	if other := n.interpret(rest, budget); other.rank() > max(it.rank(), runningOn) {
		return other
	}
	return it
}

func withoutCounted(text string) string {
	if !strings.Contains(text, "/") {
		return text
	}
	for _, at := range slices.Backward(counted.FindAllStringSubmatchIndex(text, -1)) {
		from, to := max(at[2], at[4]), max(at[3], at[5])
		if _, isUnit := unit.Lookup(strings.TrimPrefix(text[from:to], "/")); !isUnit {
			text = blanked(text, from, to)
		}
	}
	return text
}

// withoutWordsOfRate leaves out the words inside a rate's unit, or else its "per gram" if a given is just one gram.
func (m *Model) withoutWordsOfRate(text string) string {
	if !strings.Contains(text, " per ") {
		return text
	}
	at := perUnit.FindStringSubmatchIndex(text)
	if at == nil {
		return text
	}
	if at[2] >= 0 {
		if slices.ContainsFunc(strings.Fields(text[at[2]:at[3]]), func(word string) bool { _, isUnit := unit.Lookup(word); return isUnit }) {
			return text // kJ per mole per kelvin
		}
		return blanked(text, at[2], at[3])
	}
	per, isUnit := unit.Lookup(text[at[6]:at[7]])
	for slot, q := range m.Quantities {
		if isUnit && q.Role == problem.Given && m.measures(&per, int32(slot)) && expr.Near(m.Point[slot], per.Scale, expr.Same) {
			return blanked(text, at[4], at[5])
		}
	}
	return text
}

func (n *Notebook) withoutAnnouncement(text string, it *interpretation) string {
	if strings.Count(text, "=") < 2 || n.Model.Calculus.Operations != nil { // a derivation may yet read it
		return text
	}
	at := announcing.FindStringSubmatchIndex(text)
	if at == nil || measured.MatchString(text[at[4]:at[5]]) || it.rank() != unreadable && !n.isOnlyUnits(text[at[4]:at[5]]) {
		return text
	}
	return blanked(text, at[2], at[3])
}

// withoutReactionData leaves out the ΔH that is copied beside each reaction, turned round or scaled with it.
func (n *Notebook) withoutReactionData(text string, it *interpretation) string {
	if !strings.ContainsAny(text, ">→⟶⇌") || it.written == nil || len(it.written.Chains) != 1 {
		return text
	}
	at, sides := ofReaction.FindStringSubmatchIndex(text), it.written.Chains[0].Sides
	if at == nil || !slices.ContainsFunc([]float64{1, 2, 3, 4, 6, 0.5, 1.5}, func(times float64) bool {
		return n.Model.given.Has(n.numberOf(sides[len(sides)-1])/times, n.Model.File.Tolerance)
	}) {
		return text
	}
	return text[:at[2]]
}

// omitsFormula takes out of a chain the side whose letters have no sure meaning, if the next has numbers
// for them and the chain still claims something: A = πr² = π·1.5² = 7.07. It reports whether it did.
func (r *resolver) omitsFormula(chain *notation.Chain, letters []*letter) bool {
	isUnsure := func(node *notation.Node) bool {
		return node.Op == notation.Symbol && slices.ContainsFunc(letters, func(l *letter) bool {
			return l.name == node.Name && isNew(l) && l.sure.role == unmet && !l.use.Alone
		})
	}
	has := func(side *notation.Node) bool { return side != nil && side.Contains(isUnsure) }
	sides, i := chain.Sides, slices.IndexFunc(chain.Sides, has)
	if i < 0 || i > 1 || len(sides) < 3 || slices.ContainsFunc(sides[i+1:], has) || isPlainValue(sides[i+1]) ||
		slices.ContainsFunc(chain.Relations, isComparison) || r.notes.hasCalculus(sides[i]) {
		return false
	}
	*chain = withoutSide(*chain, i)
	r.result.unheaded = r.result.unheaded || i == 0
	return true
}

// fillsIn reports whether a side is a formula with a value in the place of each of its letters.
func fillsIn(formula, side *notation.Node) bool {
	isProduct := func(node *notation.Node) bool { return node.Op == notation.Mul || node.Op == notation.Times }
	switch formula.Op {
	case notation.Symbol:
		return isPlainValue(side)
	case notation.Number:
		return side.Op == notation.Number && side.Number.Value == formula.Number.Value
	}
	return (formula.Op == side.Op || isProduct(formula) && isProduct(side)) && formula.Func == side.Func && slices.EqualFunc(formula.Args, side.Args, fillsIn)
}

// isOnlyUnits reports whether a side is a ratio of units, such as mol/L, that cannot be one of names.
func (n *Notebook) isOnlyUnits(side string) bool {
	above, _, isRatio := strings.Cut(strings.TrimSpace(side), "/")
	_, isUnit := unit.Lookup(above)
	_, err := unit.Parse(strings.TrimSpace(side))
	return isRatio && isUnit && err == nil && len(above) > len("mg") && n.vocabulary.Lookup(above) == nil
}

func blanked(text string, from, to int) string {
	return text[:from] + strings.Repeat(" ", utf8.RuneCountInString(text[from:to])) + text[to:]
}
