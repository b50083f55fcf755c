package chem

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// The arrows, once a text is plain.
const (
	yields      = "→"
	equilibrium = "⇌"
)

var (
	spellings = strings.NewReplacer(
		`\rightleftharpoons`, equilibrium, `\leftrightarrow`, equilibrium, `\rightleftarrows`, equilibrium, "<=>", equilibrium, "<->", equilibrium,
		"⇄", equilibrium, "↔", equilibrium, "⇔", equilibrium, "⇆", equilibrium,
		`\longrightarrow`, yields, `\rightarrow`, yields, `\Rightarrow`, yields, `\to`, yields, " -->", yields, "->", yields, "=>", yields, "⟶", yields, "⇒", yields, "=", yields,
		`\cdot`, "·", "*", "·", "⋅", "·", "•", "·", "∙", "·", "−", "-", "–", "-", "ē", "e", `\bar{e}`, "e",
		`\uparrow`, "", `\downarrow`, "", "↑", "", "↓", "", `\left`, "", `\right`, "", `\lbrack`, "[", `\rbrack`, "]",
		`\mathrm`, "", `\text`, "", `\ce`, "", `\,`, " ", `\;`, " ", `\ `, " ", "~", " ", "$", "", "\u00a0", " ", "\t", " ",
		"½", "1/2", "⅓", "1/3", "¼", "1/4", "¾", "3/4", "⁄", "/",
		"(т)", "(s)", "(тв)", "(s)", "(к)", "(s)", "(ж)", "(l)", "(г)", "(g)", "(р-р)", "(aq)", "(водн)", "(aq)",
	)
	letters = strings.NewReplacer(
		"А", "A", "В", "B", "Е", "E", "К", "K", "М", "M", "Н", "H", "О", "O", "Р", "P", "С", "C", "Т", "T", "а", "a", "е", "e", "о", "o", "с", "c",
		"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9", "⁺", "+", "⁻", "-",
		"{", "", "}", "", "_", "",
	)
	closedUp  = strings.NewReplacer(" ", "", ".", "·")
	raised    = lazyregexp.New(`[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+`)
	stacked   = lazyregexp.New(`\\[dt]?frac(?:\{(\d+)\}\{(\d+)\}|(\d)(\d))`)
	andAHalf  = lazyregexp.New(`(\d)½`)
	condition = lazyregexp.New(`\\xrightarrow(?:\[[^\]]*\])?\{(?:[^{}]|\{[^{}]*\})*\}`)
)

// plain reduces a text to the one spelling that the parser reads.
func plain(text string) string {
	text = condition.ReplaceAllString(text, yields)
	text = andAHalf.ReplaceAllString(stacked.ReplaceAllString(text, "$1$3/$2$4"), "$1.5")
	return letters.Replace(raised.ReplaceAllString(spellings.Replace(text), "^$0"))
}

// A parser reads plain text from the left.
type parser struct {
	rest  string
	depth int // of brackets
}

func (p *parser) accept(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

// match reads what a pattern matches at the parser's place, and returns its groups, or nil.
func (p *parser) match(pattern *lazyregexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(p.rest)
	if groups != nil {
		p.rest = p.rest[len(groups[0]):]
	}
	return groups
}

var (
	symbol  = lazyregexp.New(`^[A-Z][a-z]?`)
	count   = lazyregexp.New(`^\d{0,5}`)
	hydrate = lazyregexp.New(`^(?: *· *|\.)(\d{0,3}) ?([A-Z])`)
	// A charge with a caret may be written as an oxidation state is, with its sign first.
	caretCharge = lazyregexp.New(`^\^(?:\((\d?)([+-])\)|(\d?)([+-])(\d?)|0)`)
	// One with none is told from the plus between two species by what follows it.
	bareCharge = lazyregexp.New(`^(?: (\d))?([+-]) *(?:$|[-+→⇌]|\((?:aq|[slg])\))`)
)

// species reads a formula with its charge.
func (p *parser) species() (s Species, ok bool) {
	start := p.rest
	if p.accept(electron) {
		p.charge(&s)
		return Electron(), true
	}
	for times := 1; ; {
		if atoms := p.groups(); atoms == nil || !s.add(atoms, times) {
			return s, false
		}
		water := p.match(hydrate)
		if water == nil {
			break
		}
		times, p.rest = whole(water[1]), water[2]+p.rest
	}
	s.body = closedUp.Replace(start[:len(start)-len(p.rest)])
	p.charge(&s)
	return s, true
}

// groups reads elements and brackets, each with its count. It returns nil if there are none, or one is faulty.
func (p *parser) groups() []Atoms {
	const deepest = 4
	var all Species
	for {
		var atoms []Atoms
		if element := symbol.FindString(p.rest); AtomicMass(element) > 0 {
			p.rest, atoms = p.rest[len(element):], []Atoms{{element, 1}}
		} else if state.MatchString(p.rest) || !p.accept("(") && !p.accept("[") {
			return all.Atoms
		} else if p.depth++; p.depth <= deepest {
			if atoms = p.groups(); !p.accept(")") && !p.accept("]") {
				return nil
			}
			p.depth--
		}
		if atoms == nil || !all.add(atoms, whole(p.match(count)[0])) {
			return nil
		}
	}
}

// charge reads that of a species whose formula has been read.
func (p *parser) charge(s *Species) {
	var size, sign string
	if m := p.match(caretCharge); m != nil {
		size, sign = m[1]+m[3]+m[5], m[2]+m[4]
	} else if m := bareCharge.FindStringSubmatchIndex(p.rest); m != nil {
		size, sign, p.rest = strings.TrimSpace(p.rest[:m[4]]), p.rest[m[4]:m[5]], p.rest[m[5]:]
		if size == "" {
			size = s.takeCharge()
		}
	}
	switch sign {
	case "+":
		s.Charge = whole(size)
	case "-":
		s.Charge = -whole(size)
	}
}

var endsInCharge = lazyregexp.New(`^(?:[A-Z][a-z]?|.*[\d\]])[2-7]$`)

// takeCharge removes the last digit of a formula and returns it, if it is the size of the charge:
// that of Fe3+, SO42- and [CuCl4]2- is, and that of NH4+ is not.
func (s *Species) takeCharge() (digit string) {
	if !endsInCharge.MatchString(s.body) {
		return ""
	}
	s.body, digit = s.body[:len(s.body)-1], s.body[len(s.body)-1:]
	s.Atoms = (&parser{rest: s.body}).groups()
	return digit
}

// whole returns the number that a few digits make, which is 1 if there are none.
func whole(digits string) int {
	n, _ := strconv.Atoi(cmp.Or(digits, "1")) // the patterns allow too few to overflow
	return n
}
