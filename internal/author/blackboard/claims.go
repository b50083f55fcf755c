package blackboard

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A claim is one chain of a line: a = F/m = 5 m/s^2.
type claim struct {
	notation.Chain
	mark
	line line
	text string // as a student would type it
	// remark is the words beside it, and preface those of the line of words above it.
	remark, preface string
	// glosses is set if the remark stands after it, and so says what its subject is.
	glosses bool
	// either is set if it is one of several roots.
	either bool
	// rejected is set if the words after it turn its root down.
	rejected bool
	// gives is set if it turned out to state a given, and no more.
	gives bool
}

// subject returns the name that is all of the first side, or nil.
func (c *claim) subject() *notation.Name {
	if len(c.Sides) < 2 || c.Sides[0].Op != notation.Symbol {
		return nil
	}
	return c.Sides[0].Name
}

// isValue reports whether it only sets a name equal to numbers.
func (c *claim) isValue() bool {
	return c.subject() != nil && c.equates() && !slices.ContainsFunc(c.Sides[1:], hasNames)
}

func (c *claim) equates() bool {
	return len(c.Sides) > 1 && !slices.ContainsFunc(c.Relations, func(r notation.Relation) bool { return r > notation.Approx })
}

var (
	// A law in vectors is only the way to its projections, and a check of the units is no step.
	vectorLaw = lazyregexp.New(`(?i)\\vec|\\overrightarrow|\x{20D7}|in vector form|в векторно[мй] (?:виде|форме).*=`)
	unitCheck = lazyregexp.New(`^(?:[^=]*:\s)?\[[^\]]+\]\s?=(?:\^-?\d|\D)*$`)
	// Where brackets have a value or a charge, they are all concentrations.
	concentration = lazyregexp.New(`[-+⁺⁻]\]|\](?:_?0)? ?= ?(?:\?|\d[\d.,])`)
	rejection     = lazyregexp.New(`(?i)reject|discard|impossible|not |не |посторонн`)
)

// readClaims reads the working. A name may be used before the line that shows it to be one,
// as v0 and KE can be, so the lines are first read for their names alone.
func (b *board) readClaims(context.Context) {
	none, _ := notation.NewVocabulary(nil, notation.Options{Units: true}) // no names, no faults
	if b.vocabulary = none.OnPaper(law.IsName); b.hasMolarMasses() {
		b.vocabulary = b.vocabulary.WithChemistry()
	}
	lines := slices.DeleteFunc(slices.Clone(b.working), func(l line) bool {
		return vectorLaw.MatchString(l.Text) || unitCheck.MatchString(l.Text) && !concentration.MatchString(b.whole)
	})
	lines = b.readStatistics(lines)
	b.findMentions()
	b.learnEvidentNames(lines)
	for _, valuesOnly := range []bool{true, false} {
		for _, l := range lines {
			b.learnNames(l, valuesOnly)
		}
	}
	if b.letters() > MaxQuantities {
		b.fault(0, tooMany("blackboard.many-quantities", MaxQuantities))
		return
	}
	preface := ""
	for _, l := range lines {
		preface = b.readLine(l, preface)
	}
	if len(b.claims) == 0 && !b.failed() {
		b.fault(0, message.New("blackboard.no-working"))
	}
	b.dropSlogans()
	if b.plain = b.plain || b.isPureStatistics() || b.countsOnlyYears() || b.takesLogarithm() || b.isRuleOfThumb(); b.plain {
		b.findMentions()
		for _, c := range b.claims {
			for i, side := range c.Sides {
				c.Sides[i] = withoutUnits(side)
			}
		}
	}
}

// takesLogarithm reports whether any claim takes that of a quantity itself, as pH = -log c does.
// It is then the logarithm of the number as it is written.
func (b *board) takesLogarithm() bool {
	isOfName := func(n *notation.Node) bool {
		return n.Op == notation.Call && n.Func == notation.Log && n.Args[0].Op == notation.Symbol
	}
	return slices.ContainsFunc(b.claims, func(c *claim) bool {
		return slices.ContainsFunc(c.Sides, func(side *notation.Node) bool { return side.Contains(isOfName) })
	})
}

// readLine adds a line's claims. If it has only words, it returns them.
func (b *board) readLine(l line, preface string) string {
	text, marks := b.unmark(l)
	read, err := b.reading(text)
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		b.fault(l.Number, message.New("blackboard.unreadable").With("text", l.Text).WithPhrase("why", bad.Message))
		return ""
	}
	for _, introduced := range read.Introduces {
		if name := b.vocabulary.Lookup(introduced.Name.Text); name != nil {
			b.quantity(name).about = meaning(introduced.Words)
		}
	}
	chains, runes := withLet(read), []rune(text)
	switch {
	case len(chains) == 0 && (read.Introduces != nil || read.Lets):
		return preface
	case len(chains) == 0:
		return tidy(text)
	}
	spans := make([]notation.Span, len(chains))
	for i, chain := range chains {
		spans[i] = spanOf(chain, runes)
	}
	remarks, after := remarksBeside(spans, runes)
	for i, chain := range chains {
		next := len(runes)
		if i+1 < len(spans) {
			next = spans[i+1].Start
		}
		c := &claim{Chain: chain, mark: markOf(marks, spans[i], next), line: l, remark: remarks[i], glosses: after[i], preface: preface}
		c.text = strings.Join(strings.Fields(string(runes[spans[i].Start:spans[i].End])), " ")
		c.either = isAlternative(chain) || i+1 < len(chains) && isAlternative(chains[i+1])
		c.rejected = read.Rejects && i == len(chains)-1 && c.Sides[0] != nil && c.isValue() && rejection.MatchString(string(runes[spans[i].End:]))
		if c.Sides = slices.Clone(c.Sides); c.Sides[0] == nil {
			if len(b.claims) == 0 {
				b.fault(l.Number, message.New("blackboard.continues-nothing"))
				return ""
			}
			c.Sides[0] = b.claims[len(b.claims)-1].Sides[0]
		}
		b.claims, preface = append(b.claims, c), ""
	}
	return ""
}

func isAlternative(c notation.Chain) bool { return c.Joint == notation.Or || c.Joint == notation.Twin }

// withLet returns a line's chains, with the name of a "let" as a side.
func withLet(l *notation.Line) []notation.Chain {
	if l.Let == nil {
		return l.Chains
	}
	chain := l.Chains[0]
	name := &notation.Node{Op: notation.Symbol, Name: l.Let, Span: notation.Span{End: chain.Sides[0].Span.Start}}
	return []notation.Chain{{Sides: slices.Insert(chain.Sides, 0, name), Relations: slices.Insert(chain.Relations, 0, notation.Equal)}}
}

func spanOf(c notation.Chain, text []rune) notation.Span {
	span := c.Sides[len(c.Sides)-1].Span
	if c.Sides[0] != nil {
		span = span.Join(c.Sides[0].Span)
	} else {
		span.Start = max(slices.IndexFunc(text, func(r rune) bool { return r == '=' || r == '≈' }), 0)
	}
	return notation.Span{Start: min(span.Start, len(text)), End: min(span.End, len(text))}
}

// reading returns the likeliest one of a line. With no values to try yet, it goes by the
// usual letters: the 500g of "m = 500g" is in grams, and the 2g of "a = 2g" is not.
func (b *board) reading(text string) (best *notation.Line, err error) {
	most := 0
	for read, err := range notation.PlainReadings(text, b.vocabulary) {
		if err != nil {
			return nil, err
		}
		fit := 0
		for _, chain := range read.Chains {
			for _, side := range chain.Sides[1:] {
				fit += fitOfUnit(chain.Sides[0], side)
			}
		}
		if best == nil || fit > most {
			best, most = read, fit
		}
	}
	return best, nil
}

func fitOfUnit(first, last *notation.Node) int {
	if first == nil || first.Op != notation.Symbol || last.Op != notation.Measure {
		return 0
	}
	kinds := kindsOf(first.Name)
	switch {
	case slices.ContainsFunc(kinds, func(k *law.Kind) bool { return k.Unit.Dimension == last.Unit.Dimension }):
		return 1
	case len(kinds) > 0 && hasDimension(last.Unit) && last.Args[0].Span.End+len(last.Unit.Text) >= last.Span.End && len(last.Unit.Text) == 1:
		return -1
	}
	return 0
}

// countsOnlyYears reports whether the only unit is one of the calendar. It then counts
// periods, as in I = Prt, and is no number of seconds.
func (b *board) countsOnlyYears() bool {
	units := b.writtenUnits()
	return len(units) > 0 && isCalendar(units[0]) && !slices.ContainsFunc(units, func(u *unit.Unit) bool { return u.Scale != units[0].Scale })
}

// isPureStatistics reports whether the units are only those of the data, which no formula converts.
func (b *board) isPureStatistics() bool {
	return b.statistics && (len(b.lists()) > 0 || len(b.writtenUnits()) == 0)
}

// isRuleOfThumb reports whether a working with no units has a formula with a number of its own,
// as h = 80 - 1.5t has. That holds only in the statement's units.
func (b *board) isRuleOfThumb() bool {
	isOwn := func(n *notation.Node) bool { return n.Op == notation.Number && !isStructural(n) }
	return len(b.writtenUnits()) == 0 && slices.ContainsFunc(b.claims, func(c *claim) bool {
		return len(b.quantitiesIn(c.Sides...)) > 1 && slices.ContainsFunc(c.Sides, func(side *notation.Node) bool { return hasNames(side) && side.Contains(isOwn) })
	})
}

// writtenUnits returns those in the working that have a dimension.
func (b *board) writtenUnits() (units []*unit.Unit) {
	for _, c := range b.claims {
		for _, side := range c.Sides {
			walk(side, func(n *notation.Node) {
				if n.Op == notation.Measure && hasDimension(n.Unit) {
					units = append(units, n.Unit)
				}
			})
		}
	}
	return units
}

// molarMass matches M(H2O), with the "=" that would give it a value.
var molarMass = lazyregexp.New(`\b(M\([A-Z][\w()₀-₉]*\))( ?=)?`)

// hasMolarMasses reports whether the working leaves its molar masses to the periodic table.
func (b *board) hasMolarMasses() (used bool) {
	for _, l := range b.working {
		for _, found := range molarMass.FindAllStringSubmatchIndex(l.Text, -1) {
			if used = true; found[4] >= 0 && !strings.ContainsAny(lastClause(l.Text[:found[0]]), "=") {
				return false
			}
		}
	}
	return used
}

func lastClause(text string) string { return text[strings.LastIndexAny(text, ",;")+1:] }
