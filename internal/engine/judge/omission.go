package judge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// Some of what students write only announces the numbers that follow, and a teacher reads past it:
//
//	E = (row total)(column total)/n = 80·50/200 = 20
//	M = mol/L = 20.0/2.50 = 8.00 M
//	N = 13300 lines/cm
//
// It is blanked out, so that the rest keeps its columns. The line must then be true, since what
// was left unread may be what makes it so.

var (
	// announcing matches the second side of a line, if arithmetic follows it.
	announcing = lazyregexp.New(`^[^=<>≤≥]+(=([^=<>≤≥;,]*\pL[^=<>≤≥;,]*))=[^=]*\d[^=]*[-+−*×·/(][^=]*\d`)
	counted    = lazyregexp.New(`\d\)? (\pL{3,}s) ?/ ?\pL`)
)

// withOmission returns the interpretation of a line without such a part, or else the one that it has.
func (n *Notebook) withOmission(it *interpretation, text string, budget *budget.Budget) *interpretation {
	if it.rank() > untrue && it.rank() != defining || it.garbles != nil {
		return it
	}
	rest := text
	if strings.Count(text, "=") > 1 && n.Model.Calculus.Operations == nil { // a derivation may yet read it
		if at := announcing.FindStringSubmatchIndex(text); at != nil && (it.rank() == unreadable || n.isOnlyUnits(text[at[4]:at[5]])) {
			rest = blanked(rest, at[2], at[3])
		}
	}
	if strings.Contains(rest, "s/") {
		if at := counted.FindStringSubmatchIndex(rest); at != nil {
			if _, isUnit := unit.Lookup(rest[at[2]:at[3]]); !isUnit {
				rest = blanked(rest, at[2], at[3])
			}
		}
	}
	if rest == text {
		return it
	}
	if other := n.interpret(rest, budget); other.rank() > max(it.rank(), runningOn) {
		return other
	}
	return it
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
	chain.Sides, chain.Relations = slices.Delete(slices.Clone(sides), i, i+1), chain.Relations[1:]
	r.result.unheaded = r.result.unheaded || i == 0
	return true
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
