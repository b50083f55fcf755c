package notation

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file reads chemistry: equations, which look like algebra, and the names that have a formula in them.

var (
	// compound is the sign of a chemical formula that no product of letters has.
	compound  = lazyregexp.New(`[A-Z][a-z][A-Z(]|[A-Z]{2}[2-9₂-₉_]|[A-Z][2-9₂-₉][A-Z]`)
	substance = lazyregexp.New(`^[A-Z]+[a-z2-9₂-₉]`)
	arrow     = lazyregexp.New(`→|->|⟶|⇌|<=>|\\to\b|rightarrow|harpoons`)
	nuclide   = lazyregexp.New(`(?:^|[\s+>→}])(?:\^\{?\d+\}?(?:_\{?\d+\}?)?|[⁰¹²³⁴⁵⁶⁷⁸⁹]+[₀-₉]*) ?(?:\\\w+\{)?[A-Z]|[A-Z][a-z]?-\d+ `)
	spaceless = lazyregexp.New(`[^\s:]+`)
)

func isSpecies(text string) bool {
	_, ok := chem.ParseSpecies(text)
	return ok
}

// markReaction takes a chemical or a nuclear equation for words. In a formula problem it claims nothing.
func (p *parser) markReaction(spoken []bool) {
	if !slices.ContainsFunc(p.text, unicode.IsUpper) { // which is quicker to tell
		return
	}
	text := string(p.text)
	start, end := findReaction(text)
	if end == 0 {
		return
	}
	start, end = utf8.RuneCountInString(text[:start]), utf8.RuneCountInString(text[:end])
	first := slices.IndexFunc(p.tokens, func(t token) bool { return t.Start >= start })
	if first < 0 || first == p.end() || p.isKnown(first, p.formulaEnd(first)) && !arrow.MatchString(text) {
		return
	}
	p.silence(spoken, first, first+slices.IndexFunc(p.tokens[first:], func(t token) bool { return t.Start >= end || t.r == endOfLine }))
}

// findReaction returns the bytes of a text that are an equation, with any words around them left out. Both are 0 if it has none.
func findReaction(text string) (start, end int) {
	const mostBefore, mostAfter = 5, 12 // words
	hasArrow := strings.ContainsAny(text, `>→⟶⇌\`) && arrow.MatchString(text)
	switch {
	case hasArrow && nuclide.MatchString(text) && !strings.Contains(text, "="):
		return 0, len(text)
	case !hasArrow && (!strings.Contains(text, "+") || !compound.MatchString(text)):
		return 0, 0
	}
	isChemical := func(t chem.Term) bool {
		return t.Charge != 0 || t.State != "" || substance.MatchString(t.String()) || compound.MatchString(t.String())
	}
	words := spaceless.FindAllStringIndex(text, -1)
	for _, first := range words[:min(len(words), mostBefore+1)] {
		for _, last := range slices.Backward(words[max(len(words)-mostAfter-1, 0):]) {
			written := strings.TrimRight(text[first[0]:max(first[0], last[1])], ",;")
			if r, err := chem.ParseReaction(written); err == nil && slices.ContainsFunc(r.Terms, isChemical) {
				return first[0], first[0] + len(written)
			}
		}
	}
	return 0, 0
}

// isCompound reports whether tokens[from:end] are a chemical formula such as CaCO3, whose digits are no numbers.
func (p *parser) isCompound(from, end int) bool {
	text := p.source(from, end)
	return compound.MatchString(text) && isSpecies(text) && !p.isKnown(from, end)
}

// isConcentration reports whether the bracket at tokens[open] is a new name such as [NaOH], [H+] or the [A] of a rate law.
func (p *parser) isConcentration(open int) bool {
	end := groupEnd(p.tokens, open)
	_, known := p.knownAt(open)
	return known < end && p.tokens[open+1].typed() && !isDigit(p.token(open-1).r) && !p.reads(open+1) &&
		(isSpecies(p.source(open+1, end-1)) || end == open+len("[A]") && unicode.IsUpper(p.tokens[open+1].r))
}

// speciesForms returns the other spellings of a name with a chemical formula in brackets: [H⁺] and [H3O+] for [H+].
func (k key) speciesForms() (forms []key) {
	open := slices.IndexFunc(k, func(r rune) bool { return r == '[' || r == '(' })
	if open < 0 || open > 2 || len(k) < open+4 || !isCloser(k[len(k)-1]) {
		return nil
	}
	s, ok := chem.ParseSpecies(k[open+1 : len(k)-1].text())
	if !ok {
		return nil
	}
	all := []chem.Species{s}
	if other, isProton := map[string]string{"H^+": "H3O+", "H3O^+": "H+"}[s.String()]; isProton {
		s, _ = chem.ParseSpecies(other)
		all = append(all, s)
	}
	for _, s := range all {
		body, charge, _ := strings.Cut(s.String(), "^")
		lowered, _, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(s.LaTeX(), `\mathrm{`), "}"), "^")
		charges := []string{""}
		if charge != "" {
			charges = []string{charge, " " + charge, "^" + charge, "^{" + charge + "}"}
		}
		for _, body := range []string{body, lowered, strings.NewReplacer("{", "", "}", "").Replace(lowered)} {
			for _, charge := range charges {
				if form, ok := nameKey(k[:open+1].text() + body + charge + string(k[len(k)-1])); ok {
					forms = append(forms, form)
				}
			}
		}
	}
	return forms
}

// WithChemistry returns the vocabulary in which M(H2SO4) is a molar mass, and Mr(H2SO4) and Ar(S) are relative ones.
func (v *Vocabulary) WithChemistry() *Vocabulary {
	wider := *v
	wider.chemistry = true
	return &wider
}

var (
	massOf       = lazyregexp.New(`^(?:(M|Mr|M_r|Ar|A_r|M_\{r\}|A_\{r\})\((.+)\)|(M)_(.+))$`)
	gramsPerMole = sync.OnceValue(func() *unit.Unit { u, _ := unit.Lookup("g/mol"); return &u })
)

// markMolarMass finds M(H2SO4), Mr(H2SO4), Ar(S) and M_{H2SO4}.
func (p *parser) markMolarMass(i int) {
	if r := p.tokens[i].r; r != 'M' && r != 'A' {
		return
	}
	end := p.formulaEnd(i)
	if open := slices.IndexFunc(p.tokens[i:end], func(t token) bool { return t.r == '(' }); open > 0 && open <= len("M_{r}") {
		end = groupEnd(p.tokens, i+open)
	}
	var written strings.Builder
	for _, t := range p.tokens[i:end] {
		written.WriteRune(t.r)
	}
	m := massOf.FindStringSubmatch(written.String())
	if m == nil || p.namedPast(i, end-1) {
		return
	}
	s, ok := chem.ParseSpecies(m[2] + m[4])
	if !ok || m[3] != "" && !substance.MatchString(s.String()) && !compound.MatchString(s.String()) {
		return
	}
	p.markAs(i, end, func(from int) *Node { return p.molarMass(from, s, m[1]+m[3] == "M") })
}

// molarMass returns the sum of a species' atomic masses. Its other readings take them
// from the tables of schools, and leave the unit out or put it in, as students do.
func (p *parser) molarMass(from int, s chem.Species, isMolar bool) *Node {
	table := p.choose(periodicTable, from, 1+chem.Tables, 0)
	var terms []*Node
	for _, atoms := range s.Atoms {
		term := constant(chem.AtomicMass(atoms.Element))
		if table > 0 {
			term = constant(chem.TableMasses(atoms.Element)[table-1])
		}
		if atoms.Count > 1 {
			term = operation(Mul, constant(float64(atoms.Count)), term)
		}
		terms = append(terms, term)
	}
	mass, text, latex := sumOf(terms), "Mr", "M_r"
	if isMolar {
		text, latex = "M", "M"
	}
	if p.either(massUnit, from, p.vocabulary.hasUnits()) {
		mass = &Node{Op: Measure, Unit: gramsPerMole(), Args: []*Node{mass}}
	}
	return p.shorthand(Designation, from, text+"("+s.String()+")", latex+"("+s.LaTeX()+")", mass)
}

// hasUnits reports whether the problem has any of its own.
func (v *Vocabulary) hasUnits() bool {
	return v.options.Units && (v.paper == nil || v.paper.measured)
}

// Species returns the one whose molar mass n is, and whether it is that of any.
func (n *Node) Species() (chem.Species, bool) {
	if !n.IsShorthand() || !massOf.MatchString(n.Name.Text) {
		return chem.Species{}, false
	}
	return chem.ParseSpecies(massOf.FindStringSubmatch(n.Name.Text)[2])
}
