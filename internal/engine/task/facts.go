package task

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A task on a sequence or a variation gives facts, and asks for more. Its words are put as formulas, so these are one task:
//
//	find the 4th term of the geometric sequence with first term 18 and common ratio -1/2
//	find a_4 of the geometric sequence with a_1 = 18, r = -1/2

// The properties of such tasks. Their formulas are what is asked, and the equations that are given.
const (
	Arithmetic Property = "arithmetic"
	Geometric  Property = "geometric"
	Recursion  Property = "recursion"
	// Variation has the expression that a letter is proportional to, and then values: see [Task.Varying].
	Variation Property = "variation"
)

// A rewording puts some words as notation.
type rewording struct {
	words *lazyregexp.Regexp
	as    string
}

func reword(words, as string) rewording {
	return rewording{lazyregexp.New(`(?i)` + strings.ReplaceAll(words, " ", `\s+`)), as}
}

func reworded(text string, by []rewording) string {
	for _, r := range by {
		text = r.words.ReplaceAllString(text, r.as)
	}
	return text
}

var (
	ordinals      = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")
	cardinals     = strings.Fields("one two three four five six seven eight nine ten")
	spelledCount  = lazyregexp.New(`(?i)\b(?:(` + strings.Join(ordinals, "|") + `)\s+term|(` + strings.Join(cardinals, "|") + `)\s+terms)\b`)
	firstFew      = lazyregexp.New(`(?i)first\s+([1-8])\s+terms`)
	sequenceWords = []rewording{
		reword(`(\d+)(?:st|nd|rd|th) term`, "a_{$1}"),
		reword(`(?:nth|n-th|general) term|(?:an? )?explicit formula`, "a_n"),
		reword(`common difference(?: d\b)?`, "d"),
		reword(`common ratio(?: r\b)?`, "r"),
		reword(`(\}|\b[dr]) (?:is |of )?([-−]?\d)`, "$1 = $2"),
		reword(`\b(?:an?) (arithmetic|geometric)|\b(?:whose|progression|recursive(?:ly)?|defined)\b|(?:арифметической|геометрической) прогрессии|,\s*(?:\.{3}|…)`, "; $1"),
	}
	sumOfFirst = reword(`sum of (?:the )?first (\d+) terms`, "S_{$1}")
	recurrence = lazyregexp.New(`_[{(]\s*n\s*[-−+]\s*\d`)
	// progressions tell the kinds by their words, or else by their letters.
	progressions = []struct {
		property Property
		sign     *lazyregexp.Regexp
	}{
		{Recursion, recurrence},
		{Arithmetic, lazyregexp.New(`(?i)arithmetic|арифметическ|common difference`)},
		{Geometric, lazyregexp.New(`(?i)geometric|геометрическ|common ratio`)},
	}
	ofSequence = lazyregexp.New(`^(?:[abuS]_(?:\d+|n)|[drq])$`)
)

// parseSequence reads a task on a sequence that is given by some facts or by a recurrence. It returns nil if the line is none.
func parseSequence(line piece) *Task {
	t := &Task{Verb: Determine, Where: term.True, Decimals: -1, Variable: "n"}
	for _, p := range slices.Backward(progressions) {
		if p.sign.MatchString(line.text()) {
			t.Property = p.property
		}
	}
	if t.Property == "" {
		return nil
	}
	line, err := t.withoutPrecision(line)
	if err != nil {
		return nil
	}
	formulas, listed := []*term.Term(nil), 0
	for _, p := range asFormulas(line).operands() {
		operand, _, err := p.read(term.Setting{})
		if err != nil {
			return nil
		}
		if operand.IsConstant() && !operand.IsStatement() {
			listed++
			operand = term.New(term.Equal, term.Letter("a_"+strconv.Itoa(listed)), operand)
		}
		name := operand
		if operand.Op == term.Equal {
			name = operand.Args[0]
		}
		if name.Op != term.Symbol || !ofSequence.MatchString(name.Name) && t.Property != Recursion {
			return nil
		}
		formulas = append(formulas, operand)
	}
	asked := slices.DeleteFunc(slices.Clone(formulas), (*term.Term).IsStatement)
	if len(asked) == 0 || len(asked) > maxListed || len(asked) == len(formulas) {
		return nil
	}
	t.Subject, t.formulas = line.placed(term.New(term.Tuple, formulas...)), len(formulas)
	return t
}

// numerals has for its group a number that is no index and no count of terms.
var numerals = lazyregexp.New(`_(?:\{[^}]*\}|\d+)|\d+(?:(?:st|nd|rd|th)\b|\s+terms)|(\d+(?:\.\d+)?)`)

// placed gives the numbers of a term, which was read from other words, their places in the piece.
func (p piece) placed(t *term.Term) *term.Term {
	places := slices.DeleteFunc(numerals.FindAllStringSubmatchIndex(p.text(), -1), func(at []int) bool { return at[2] < 0 })
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Number {
			return nil
		}
		i := slices.IndexFunc(places, func(at []int) bool { return p.part(at[2], at[3]).text() == part.String() })
		if i < 0 {
			return part.At(notation.Span{})
		}
		place := p.part(places[i][2], places[i][3])
		places = places[i+1:]
		return part.At(place.span())
	})
}

// asFormulas returns a line with letters for the words that name the terms of a sequence.
func asFormulas(line piece) piece {
	text := spelledCount.ReplaceAllStringFunc(line.text(), func(words string) string {
		word := strings.ToLower(strings.Fields(words)[0])
		if n := slices.Index(ordinals, word); n >= 0 {
			return fmt.Sprintf("%dth term", n+1)
		}
		return fmt.Sprintf("%d terms", slices.Index(cardinals, word)+1)
	})
	text = firstFew.ReplaceAllStringFunc(reworded(text, []rewording{sumOfFirst}), func(words string) (terms string) {
		count, _ := strconv.Atoi(strings.Fields(words)[1])
		for n := range count {
			terms += fmt.Sprintf("a_%d; ", n+1)
		}
		return terms
	})
	text = reworded(text, sequenceWords)
	return piece{text, 0, len(text)}
}

var (
	// varies has for its groups the letter, how it varies, and the rest.
	varies = lazyregexp.New(`(?i)^[\s:]*(?:(?:if|suppose(?:\s+that)?|величина)\s+)?(\pL)\s+((?:varies|is\s+(?:directly\s+|inversely\s+)?proportional|(?:прямо\s+|обратно\s+)?пропорциональна)\s.+?)` +
		`(?:[.,;]\s|\s)\s*(?:(?:and|и|when|if|при)\s+)*(\pL\s*=.*)$`)
	variationWords = []rewording{
		reword(`(?:the )?square root of (\pL)\b`, "sqrt($1)"),
		reword(`(?:the )?cube root of (\pL)\b`, "root($1, 3)"),
		reword(`(?:the )?square of (\pL)\b`, "$1^2"),
		reword(`(?:the )?cube of (\pL)\b`, "$1^3"),
		reword(`(?:the )?fourth power of (\pL)\b`, "$1^4"),
		reword(`(?:inversely|обратно)(.*)`, " 1/($1)"),
		reword(`\b(?:varies|is|directly|jointly|proportional|as|with|to|and)\b|прямо|пропорциональна|,\s(\D)`, " $1"),
	}
	asksValue    = lazyregexp.New(`(?i)(?:find|what\s+is|найдите)\s+\pL,?\s+(?:when|if|при|если)\s`)
	asksEquation = lazyregexp.New(`(?i)(?:find|write|найдите)\s+(?:(?:an|the)\s+(?:equation|formula)|формулу)[\pL\s]*\.?\s*$`)
)

// parseVariation reads "y varies inversely as x, and y = 4 when x = 3. Find y when x = 2", or returns nil.
func parseVariation(line piece) *Task {
	t := &Task{Verb: Determine, Property: Variation, Where: term.True, Decimals: -1, Variable: "x"}
	if !varies.MatchString(line.text()) {
		return nil
	}
	line, err := t.withoutPrecision(line)
	at := varies.FindStringSubmatchIndex(line.text())
	if err != nil || at == nil {
		return nil
	}
	letter, how := term.Letter(line.part(at[2], at[3]).text()), reworded(line.part(at[4], at[5]).text(), variationWords)
	model, _, err := piece{how, 0, len(how)}.trimmed().read(term.Setting{})
	if err != nil || model.IsStatement() || model.IsConstant() || model.Mentions(letter.Name, "k") || letter.Name == "k" {
		return nil
	}
	facts, letters := line.part(at[6], at[7]), term.Letters(model)
	var others []*term.Term
	if words := asksValue.FindStringIndex(facts.text()); words != nil {
		if others = facts.part(words[1], len(facts.text())).valuesOf(letters); others == nil {
			return nil
		}
		facts = facts.part(0, words[0])
	} else if words := asksEquation.FindStringIndex(facts.text()); words != nil {
		facts = facts.part(0, words[0])
	}
	known := facts.valuesOf(append([]string{letter.Name}, letters...))
	if known == nil {
		return nil
	}
	t.Subject = term.New(term.Tuple, slices.Concat([]*term.Term{model.Factors().Term()}, known, others)...)
	t.formulas = len(t.Subject.Args)
	return t
}

// valuesOf reads an equation for each of some letters, and returns those in the letters' order, or nil.
func (p piece) valuesOf(letters []string) []*term.Term {
	values := make([]*term.Term, len(letters))
	for _, one := range p.operands() {
		value, _, err := one.read(term.Setting{})
		if err != nil || value.Op != term.Equal || value.Args[1].Mentions(letters...) {
			return nil
		}
		i := slices.Index(letters, value.Args[0].Name)
		if i < 0 || values[i] != nil {
			return nil
		}
		values[i] = value
	}
	if slices.Contains(values, nil) {
		return nil
	}
	return values
}

// Varying returns the parts of a [Variation]. The first known value is that of the letter which varies as the model does.
func (t *Task) Varying() (model *term.Term, known, others []*term.Term) {
	formulas, _ := t.Operated()
	end := min(len(term.Letters(formulas[0]))+2, len(formulas))
	return formulas[0], formulas[1:end], formulas[end:]
}
