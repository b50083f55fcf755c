package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// An Instruction is a heading that says what to do with the exercises under it:
// "Solve each equation for x, giving your answers to 2 decimal places."
type Instruction struct {
	// Partial is set if the heading has words that its tasks will lack.
	Partial bool
	// OfSystems is set if it speaks of systems, whose equations may stand on several lines.
	OfSystems bool

	words        string
	positive     bool // all letters are to be taken so
	namesUnknown bool // each exercise ends with its own: "v = u + at (t)"
}

var (
	preamble      = lazyregexp.New(`(?i)^\s*((?:for|in) the following (?:exercises|problems),?)`)
	wordStart     = lazyregexp.New(`(?:^|[^\pL\\])(\pL{3})`)
	aWord         = lazyregexp.New(`\pL+`)
	mathematical  = lazyregexp.New(`[=<>≤≥^+*∫√\\\d²³]|\pL\s*[-−/]\s*\pL(?:$|\PL)`)
	systems       = anywhere(`systems?|simultaneous(?:ly)?|систем[уы]`)
	ownUnknown    = anywhere(`(?:indicated|specified|given) (?:variable|letter)|(?:variable|letter) (?:indicated|specified|shown|given|in (?:the |square )?brackets)|change the subject`)
	allPositive   = lazyregexp.New(`(?i)(?:variables|letters)[\pL ]* (?:positive|non-?negative)|переменные[\pL ]* (?:положительн|неотрицательн)`)
	lastLetter    = lazyregexp.New(`(?:\s[(\[]\s*(\pL)\s*[)\]]|[,;]\s*(\pL))[\s.]*$`)
	computingVerb = opening(`calculate|compute|work out|find|determine|най(?:ди|дите|ти)|вычисли(?:те|ть)?`)
	// endOfClause is a full stop, or the first word that no condition would hold.
	endOfClause = lazyregexp.New(`(\.(?:\s|$)|:|(?:^|\s)(?:[a-zA-Z]{4,}|(?i:the|all|you|use|an?\s+\pL{2})|in\s+\pL{2}|[а-яё]{2,}))`)
)

// The bounds of a heading: its bytes, and the words before its order.
const (
	maxHeading = 600
	maxOpening = 8
)

// ReadInstruction reads a heading. It reports false if that gives no known order, or has an exercise of its own.
func ReadInstruction(heading string) (Instruction, bool) {
	if len(heading) > maxHeading {
		return Instruction{}, false
	}
	line, how := withoutAsides(strings.ReplaceAll(heading, "$", " "))
	if words, ok := propertyHeading(piece{line, 0, len(line)}, how); ok {
		return Instruction{words: words}, true
	}
	o, ok := firstOrder(line)
	if !ok {
		return Instruction{}, false
	}
	_, namesUnknown := piece{line, 0, len(line)}.find(ownUnknown)
	_, ofSystems := piece{line, 0, len(line)}.find(systems)
	kept, others := o.rest.clausesAndOthers()
	if mathematical.MatchString(others) {
		return Instruction{}, false
	}
	// "Write" needs to say how, and "Calculate the area" is no mere "Calculate".
	isVague := o.words.startsWith(vagueVerb) && o.letters.text() == "" && o.outcome == "" && o.verb != Find && o.verb != Reduce && kept == nil
	hasObject := o.verb == Reduce || o.verb == Show || o.verb == Evaluate && o.words.startsWith(computingVerb)
	if first, _, _ := strings.Cut(others, ","); isVague || hasObject && saysMore(strings.SplitN(first, ".", 2)[0]) {
		return Instruction{}, false
	}
	words := slices.Concat([]string{o.words.trimmed().text(), o.outcome, how}, kept)
	return Instruction{
		Partial: saysMore(strings.Replace(others, o.outcome, "", 1)) && !namesUnknown, OfSystems: ofSystems, positive: allPositive.MatchString(line),
		words: strings.Join(strings.Fields(strings.Join(words, " ")), " "), namesUnknown: namesUnknown && o.verb == Solve,
	}, true
}

// propertyHeading returns the words of a heading that asks for a property, if it has no others but joints.
func propertyHeading(line piece, method string) (words string, ok bool) {
	words = strings.Join(strings.Fields(line.text()+" "+method), " ")
	for _, opening := range []*lazyregexp.Regexp{preamble, keywords[digitsClause], keywords[decimalsClause]} {
		if found, ok := line.find(opening); ok {
			if line = line.without(found); opening == preamble {
				words = strings.TrimSpace(strings.Replace(words, found.text(), "", 1))
			}
		}
	}
	for _, kind := range propertyKinds {
		if rest, said := kind.in(line, method); said != nil && rest.operands() == nil && !slices.Contains([]Property{"division", "standard-form", "angles"}, kind.property) { // which may be of anything
			return strings.TrimRight(words, ".: "), true
		}
	}
	return "", false
}

// On returns the task that the instruction makes of an exercise.
func (i Instruction) On(exercise string) string {
	if i.namesUnknown {
		exercise = lastLetter.ReplaceAllString(exercise, " for $1$2")
	}
	line := i.words + ": " + exercise
	if !i.positive {
		return line
	}
	if t, err := Parse(line); err == nil && !t.Subject.IsConstant() {
		line += " where " + strings.Join(term.Letters(t.Subject), " > 0, ") + " > 0"
	}
	return line
}

// HasOrder reports whether a line says itself what is to be done, though the rest of it may be unreadable.
func HasOrder(line string) bool {
	line, _ = withoutAsides(strings.ReplaceAll(line[:min(len(line), maxHeading)], "$", " "))
	if _, err := readOrder(piece{line, 0, len(line)}); err == nil {
		return true
	}
	t, _ := parseProperty(piece{line, 0, len(line)}, "", nil)
	return t != nil
}

// firstOrder finds the order in a heading, after any such opening as "Part B:" or "For each of these,".
func firstOrder(line string) (order, bool) {
	for _, at := range wordStart.FindAllStringSubmatchIndex(line, maxOpening+1) {
		if strings.ContainsAny(line[:at[2]], "=^") {
			break
		}
		p := piece{line, at[2], len(line)}
		if o, ok := findOrder(p); ok {
			return o, true
		}
		if o, err := readOrder(p); err == nil {
			return o, true
		}
	}
	return order{}, false
}

// findOrder reads an order of linear algebra, whose words end with the last thing that it seeks.
func findOrder(p piece) (o order, found bool) {
	verb, ok := p.find(findVerb)
	if !ok {
		return o, false
	}
	end, rest := verb.to, piece{p.line, verb.to, p.to}.withoutFiller()
	for _, other := range otherTasks {
		if phrase, ok := rest.find(other.phrase); ok {
			end = phrase.to
		}
	}
	for kind, phrase, ok := rest.nextGoal(); ok && phrase.from == rest.from && kind.sought != Solution; kind, phrase, ok = rest.nextGoal() {
		end, rest = phrase.to, piece{p.line, phrase.to, p.to}.withoutFiller()
	}
	return order{verb: Find, words: piece{p.line, p.from, end}, rest: piece{p.line, end, p.to}}, end > verb.to
}

// clausesAndOthers parts what follows a heading's order into the clauses of a task, and all other words.
func (p piece) clausesAndOthers() (kept []string, others string) {
	_, clauses := split(p)
	for _, c := range clauses {
		end := max(c.keyword.to, c.body.to)
		if stop, ok := (piece{p.line, c.keyword.to, end}).find(endOfClause); ok && !complexes.MatchString(c.body.text()) {
			end = stop.from
		}
		body := piece{p.line, c.keyword.to, end}.trimmed()
		switch {
		case c.kind == digitsClause || c.kind == decimalsClause || c.kind == polarClause || c.kind == formClause:
			end = c.keyword.to
		case body.text() == "", c.kind != overClause && body.letters() == nil && !mathematical.MatchString(body.text()):
			continue
		}
		if c.keyword.from >= p.from {
			kept = append(kept, piece{p.line, c.keyword.from, end}.trimmed().text())
			others, p.from = others+p.line[p.from:c.keyword.from]+",", end
		}
	}
	return kept, others + p.text()
}

// saysMore reports whether a text has any word but filler.
func saysMore(text string) bool {
	return slices.ContainsFunc(aWord.FindAllString(text, -1), func(word string) bool {
		return len([]rune(word)) > 3 && !filler.MatchString(word)
	})
}
