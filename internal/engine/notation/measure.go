package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A unitMatch is a unit that could be read at the parser's place.
type unitMatch struct {
	unit *unit.Unit
	end  int
}

// unitAfter returns the unit that follows n in this reading, and where it ends, or nil.
// It does not move the parser.
func (p *parser) unitAfter(n *Node) (*unit.Unit, int) {
	switch r := p.peek().r; {
	case r == '°' && (p.vocabulary.open || n.Op == Number && p.tokens[p.at+1].tightDigit()): // 30°15'
		return unit.Degree(), p.at + 1
	case p.seesReciprocal():
	case r < unicode.MaxASCII && !isLatin(r) && r != '%' && r != '(' && r != '[' && r != '{':
		return nil, 0
	case r == endOfLine, r > unicode.MaxASCII && closerOf(r) != 0:
		return nil, 0
	}
	if !n.numeric() {
		return nil, 0
	}
	found := p.units()
	if len(found) == 0 {
		return nil, 0
	}
	// The branches are the units, and then no unit at all if the same text is names.
	branches, ordinary := len(found), 0
	for ordinary+1 < len(found) && p.tokens[found[ordinary+1].end].is(spaced) && !isLetter(p.tokens[found[ordinary+1].end].r) {
		ordinary++ // 2 kg * g
	}
	switch end := found[0].end; {
	case p.readsAsNames(p.at, end):
		if branches++; !p.looksLikeUnit(n, end) {
			ordinary = len(found)
		}
	case p.mayBeNewLetters(end):
		if branches++; p.sideHasNames || !p.sideHasUnits && (!p.endsSide(end) || p.sideStart == p.chainStart && isRelation(p.tokens[end].r)) {
			ordinary = len(found)
		}
	}
	branch := 0
	if branches > 1 {
		branch = p.choose(unitOrName, p.at, branches, ordinary)
	}
	if branch == len(found) {
		return nil, 0
	}
	return found[branch].unit, found[branch].end
}

// seesReciprocal reports whether the start of "1/s" or "/s" is at hand.
func (p *parser) seesReciprocal() bool {
	slash := p.at
	if p.peek().r == '1' && p.peek().is(spaced) {
		slash++
	}
	return p.vocabulary.options.Units && p.tokens[slash].r == '/' && (isLetter(p.tokens[slash+1].r) || p.tokens[slash+1].r == '°' || slash > p.at && p.tokens[slash+1].r == '(')
}

// units lists the units that a person could mean at the parser's place, the longest first.
func (p *parser) units() []unitMatch {
	from, closer := p.at, closerOf(p.peek().r)
	if closer != 0 {
		from++
	}
	var found []unitMatch
	for _, m := range p.unitsAt(from) {
		end := m.end
		if closer != 0 && p.tokens[end].r != closer || slices.ContainsFunc(p.tokens[from:end], token.isOperatorSign) {
			continue
		}
		if closer != 0 {
			end++
		}
		if p.unitMayEnd(end) && (len(found) == 0 || end < found[0].end && p.readsAsNames(end, found[0].end)) {
			found = append(found, unitMatch{m.unit, end})
		}
	}
	return found
}

// unitsAt lists the units that start at tokens[from], the longest first. None reaches into words that were taken out.
func (p *parser) unitsAt(from int) (found []unitMatch) {
	if t := p.tokens[from]; (t.r == 'd' || t.r == 'y') && !t.joins(p.tokens[from+1]) && (p.vocabulary.paper == nil || !t.is(spaced) || !isDigit(p.tokens[from-1].r) || p.tokens[from+1].r == '^' && p.tokens[from+2].r != '-') {
		return nil // a day or a year only as a book prints it
	}
	start, stop := p.tokens[from-1].End, len(p.text)
	for start < p.tokens[from].Start && (p.text[start] == '}' || unicode.IsSpace(p.text[start]) || unicode.Is(unicode.Cf, p.text[start])) {
		start++
	}
	if p.tokens[from].r == '/' && unicode.IsSpace(p.text[start-1]) {
		start-- // the space tells "5 /s" from "5/s"
	}
	for _, cut := range p.cuts {
		if cut >= start {
			stop = min(stop, cut)
		}
	}
	text := p.text[start:stop]
	if p.tokens[from].tight('/') && p.endsPrice(from-1) {
		text, start = append([]rune{' '}, text...), start-1
	}
	for _, m := range unit.Prefixes(text) {
		end := from
		for p.tokens[end].r != endOfLine && p.tokens[end].End <= start+m.Len {
			end++
		}
		if end > from && p.vocabulary.allows(&m.Unit) && !multipliesDegrees(&m.Unit) {
			found = append(found, unitMatch{&m.Unit, end})
		}
	}
	return found
}

func (v *Vocabulary) allows(u *unit.Unit) bool {
	if v.open {
		return u.Angle && u.Scale != 1 || u.Text == "%"
	}
	return v.options.Units || u.Angle || u.Text == "%"
}

// multipliesDegrees tells that the "° N" of "5 cos 30° N" is not one unit.
func multipliesDegrees(u *unit.Unit) bool {
	first, _, isProduct := strings.Cut(u.Text, "·")
	return isProduct && (first == "°" || first == "deg")
}

// unitMayEnd reports whether a unit could take up the tokens before tokens[end].
// Letters that are names too are not a unit in the midst of a product: 1/2 m v^2.
func (p *parser) unitMayEnd(end int) bool {
	last, next := p.tokens[end-1], p.tokens[end]
	if last.joins(next) || next.r == '_' || next.r == '\'' || next.r == '^' {
		return false
	}
	midProduct := p.startsOperand(end) && next.r != '|' && (!isDigit(next.r) || !next.is(spaced))
	return !midProduct || last.is(upright) || !p.readsAsNames(p.at, end)
}

// looksLikeUnit reports whether tokens up to end, which are names too, are likelier the unit of n.
func (p *parser) looksLikeUnit(n *Node, end int) bool {
	t := p.peek()
	if t.is(upright) || t.r == '[' || p.vocabulary.open && end-p.at >= len("deg") {
		return true
	}
	isRare := t.r == 't' || t.r == 'd' || t.r == 'y' // as a tonne, a day or a year, where it is a name
	if !t.is(spaced) || t.r == '/' || isRare || p.vocabulary.open || n.isConstant() {
		return false
	}
	for i := p.at + 1; i < end; i++ {
		if p.tokens[i].is(spaced) { // 2 m g
			return false
		}
	}
	return p.sideHasUnits || isDigit(p.tokens[end].r) || !p.sideHasNames && p.endsSide(end)
}

// attachUnit gives the unit at hand, if there is one, to the numbers that end the
// product in factors[base:]. It reports whether it took the product's minus sign
// too, for -5 °C is not the opposite of 5 °C.
func (p *parser) attachUnit(base, from int, negative bool) (tookSign bool) {
	last := len(p.factors) - 1
	u, end := p.unitAfter(p.factors[last].node)
	if u == nil {
		return false
	}
	first := last
	for i := last; i >= base && p.factors[i].node.numeric(); i-- {
		if p.factors[i].op != Div {
			first = i
		}
		if first == i && !p.factors[i].implied && !p.endsSide(end) {
			break // in 0.5 * 1400 kg * v^2, the mass is 1400 kg
		}
	}
	if first < last && !p.factors[last].implied && !p.either(unitReach, p.at, true) {
		first = last // 1/2 s as a frequency, or 15 × 6 cm with the unit of the 15 left out
	}
	next := p.factors[first]
	n := p.fold(first)
	tookSign = negative && first == base
	n = p.negated(tookSign, from, n)
	p.at = end
	next.node = p.measured(n, u)
	if p.peek().tight('.') && p.isOperatorAt(p.at+1) { // 6 in. = 0.5 ft
		p.at++
	}
	if next.implied && first > base && isLargerUnit(p.factors[first-1].node, u) { // 2 h 30 min
		p.factors[first-1].node = p.mixed(p.factors[first-1].node, next.node)
	} else {
		p.factors = append(p.factors, next)
	}
	return tookSign
}

// measureInFraction reads \frac{9.8m}{s^2}, which is what a visual editor makes of 9.8m/s^2, or returns nil.
func (p *parser) measureInFraction() *Node {
	from, above := p.at, p.at+1
	if !p.vocabulary.options.Units || p.tokens[above].r != '{' || !isDigit(p.tokens[above+1].r) && p.tokens[above+1].r != '-' {
		return nil
	}
	below := groupEnd(p.tokens, above)
	end := groupEnd(p.tokens, below)
	if p.tokens[below].r != '{' || p.tokens[end-1].r != '}' || !isLetter(p.tokens[below+1].r) || p.tokens[end].r == '^' ||
		slices.ContainsFunc(p.tokens[above:below], func(t token) bool { return t.r == fraction }) {
		return nil
	}
	number := above + 1
	if p.tokens[number].r == '-' {
		number++
	}
	if !isDigit(p.tokens[number].r) {
		return nil
	}
	p.at = above
	outer := p.enter(oneEntry)
	n := p.scientific(atomic, false)
	p.bracket = outer
	between := func(i, j int) string { return string(p.text[p.tokens[i].End:max(p.tokens[i].End, p.tokens[j].Start)]) }
	numerator, bare, names := between(p.at-1, below-1), p.at == below-1, p.readsAsNames(below+1, end-1)
	if bare {
		numerator = "1"
	}
	u, ok := unit.Lookup(`\frac{` + numerator + `}{` + between(below, end-1) + `}`)
	if !ok || !n.numeric() || names && (bare || !p.either(unitOrName, from, p.tokens[below+1].is(upright))) {
		p.at = from
		return nil
	}
	p.at = end
	m := p.measured(n, &u)
	m.Span = p.span(from, end)
	return m
}

func isLargerUnit(n *Node, u *unit.Unit) bool {
	if n.Op == Add {
		n = n.Args[1]
	}
	return n.Op == Measure && n.Args[0].Op == Number && n.Unit.Dimension == u.Dimension && n.Unit.Scale > u.Scale
}

// measured puts n into the unit that has just been read.
func (p *parser) measured(n *Node, u *unit.Unit) *Node {
	if u.Offset != 0 && p.either(temperature, p.at, false) {
		difference := *u
		difference.Offset = 0
		u = &difference
	}
	n = p.withMinutes(n, u)
	m := p.nodeOver(Measure, Span{n.Span.Start, p.unitEnd()}, n)
	m.Unit = u
	p.measure, p.measureEnd, p.sideHasUnits = m, p.at, p.sideHasUnits || !u.Angle
	return m
}

// unitEnd returns the rune after the unit just read, with the brace that closes its \mathrm.
func (p *parser) unitEnd() int {
	end := p.tokens[p.at-1].End
	if p.tokens[p.at-1].is(upright) && !p.peek().is(upright) && end < len(p.text) && p.text[end] == '}' {
		end++
	}
	return end
}

// addTerm adds a term to a sum. A unit that ends a sum of bare numbers is that of them all: 13.7 + 4.56 N.
func (p *parser) addTerm(op Op, left, right *Node) *Node {
	if right != p.measure || p.at != p.measureEnd || isSign(p.peek().r) || !left.numeric() {
		return p.binary(op, left, right)
	}
	u := right.Unit
	ownUnit := strings.HasPrefix(u.Text, "%") || u.Offset != 0 || u.Angle && left.has(Pi) // 1 + 5%, pi - 30°
	if (u.Scale != 1 || u.Offset != 0) && !p.either(unitReach, p.at, !ownUnit) {
		return p.binary(op, left, right)
	}
	right.Args[0] = p.binary(op, left, right.Args[0])
	right.Span.Start = left.Span.Start
	return right
}
