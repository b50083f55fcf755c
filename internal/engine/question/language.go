package question

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A language is the names and units that a question is written in: those that its problem
// declares, and any other letter in its formulas, which need no declaring.
type language struct {
	*problem.Problem
	vocabulary *notation.Vocabulary
	lines      map[spec.Scalar]*notation.Line // the author's formulas, as they were read
}

// maxBlanks bounds the work on one line.
const maxBlanks = 36

func newLanguage(p *problem.Problem) (*language, error) {
	q := p.File.Question
	if len(q.Answers) > maxBlanks {
		return nil, p.Fault(q.Template.Pos, message.New("question.many-blanks").With("most", strconv.Itoa(maxBlanks)))
	}
	l := &language{Problem: p, lines: map[spec.Scalar]*notation.Line{}}
	texts := formulasOf(q)
	wantsUnit := slices.ContainsFunc(q.Answers, func(a spec.Answer) bool { return a.Digits > 0 || asks(a, withUnit) })
	// An answer such as "20 m/s" shows that units are in play. Where they are not, "2 a" can only be a product.
	units := wantsUnit || p.Dims != nil || slices.ContainsFunc(q.Answers, func(a spec.Answer) bool {
		line, _ := notation.Read(a.Formula.Text, widen(l.declared(true), a.Formula.Text))
		return find(hasDimension, sides(line)...) != nil && !l.mentions(texts, find(hasDimension, sides(line)...)[0].Unit.Text, a.Formula)
	})
	l.vocabulary = l.declared(units)
	var faults spec.Faults
	for _, text := range texts {
		line, err := l.readAuthors(text, text == q.Template, wantsUnit)
		if bad, ok := errors.AsType[*notation.Error](err); ok {
			faults = append(faults, p.Fault(spec.Position{Line: text.Pos.Line, Column: text.Pos.Column + bad.Span.Start}, bad.Message)...)
			continue
		}
		l.lines[text] = line
		for _, name := range line.Names() {
			if name.ID == undeclared && l.vocabulary.Lookup(name.Text) == nil {
				l.vocabulary = l.vocabulary.With(name)
			}
		}
	}
	if faults != nil {
		return nil, faults
	}
	return l, nil
}

func formulasOf(q *spec.Question) []spec.Scalar {
	texts := []spec.Scalar{q.Template}
	for _, a := range q.Answers {
		texts = append(texts, a.From, a.Formula)
		for _, w := range a.Wrong {
			texts = append(texts, w.Formula)
		}
	}
	return slices.DeleteFunc(texts, func(text spec.Scalar) bool { return text.Text == "" })
}

// mentions reports whether a formula besides one has a letter as a variable.
func (l *language) mentions(texts []spec.Scalar, letter string, besides spec.Scalar) bool {
	return slices.ContainsFunc(texts, func(text spec.Scalar) bool {
		plain := blankMark.ReplaceAllString(text.Text, "(1)")
		line, _ := notation.Read(plain, widen(l.declared(true), plain))
		return text != besides && slices.Contains(lettersIn(sides(line)...), letter)
	})
}

func (l *language) declared(units bool) *notation.Vocabulary {
	names := make([]*notation.Name, len(l.Symbols))
	for i, s := range l.Symbols {
		names[i] = s.Name
	}
	v, _ := notation.NewVocabulary(names, notation.Options{Units: units}) // the problem has declared them before
	return v
}

// undeclared is the ID of a letter that stands for itself. Blanks count down from there.
const undeclared = -1

// widen adds the letters of a text to a vocabulary.
func widen(v *notation.Vocabulary, text string) *notation.Vocabulary {
	line, _ := notation.Read(text, notation.LettersVocabulary()) // what is wrong will be said when it is read in earnest
	for _, letter := range lettersIn(sides(line)...) {
		if v.Lookup(letter) == nil {
			v = v.With(&notation.Name{ID: undeclared, Text: letter})
		}
	}
	return v
}

var blankMark = regexp.MustCompile(`\?(\d+)`)

// blankName makes a name for a blank, from 0, out of a letter that no formula has.
func blankName(blank int) *notation.Name {
	return &notation.Name{ID: undeclared - 1 - blank, Text: string('\ua000' + rune(blank)), LaTeX: `\boxed{?_{` + strconv.Itoa(blank+1) + `}}`}
}

// blankOf returns the blank that a node stands for.
func blankOf(n *notation.Node) (blank int, ok bool) {
	if !isSymbol(n) || n.Name.ID >= undeclared {
		return 0, false
	}
	return undeclared - 1 - n.Name.ID, true
}

// readAuthors reads one of the question's formulas. The error is a [*notation.Error].
func (l *language) readAuthors(text spec.Scalar, isTemplate, wantsUnit bool) (*notation.Line, error) {
	written, v := unbraced(text.Text), l.vocabulary
	v = widen(v, blankMark.ReplaceAllString(written, "(1)"))
	if isTemplate {
		written = blankMark.ReplaceAllStringFunc(written, func(mark string) string {
			number, _ := strconv.Atoi(mark[1:]) // the loader has checked it
			v = v.With(blankName(number - 1))
			return blankName(number-1).Text + strings.Repeat(" ", len(mark)-1)
		})
	}
	var first *notation.Line
	for line, err := range notation.PlainReadings(written, v) {
		switch {
		case err != nil:
			return nil, err
		case line.Let != nil || line.Continues || len(line.Chains) == 0:
			return nil, &notation.Error{Message: message.New("question.not-an-answer")}
		case !wantsUnit || isTemplate || find(isMeasure, sides(line)...) != nil:
			return line, nil
		case first == nil:
			first = line
		}
	}
	return first, nil
}

// mostReadings bounds the comparisons that one answer can cost.
const mostReadings = 8

// readings returns the ways to read a student's answer. The error is a [*notation.Error].
func (l *language) readings(text string) ([]*notation.Line, error) {
	text = unbraced(text)
	v := l.vocabulary
	if _, err := notation.Read(text, v); err != nil {
		text = numberedRoot.ReplaceAllStringFunc(text, lowerDigit)
		v = widen(v, text) // as for the x of "x = 3"
	}
	var lines []*notation.Line
	for line, err := range notation.PlainReadings(text, v) {
		switch {
		case err != nil:
			return nil, err
		case line.Let != nil || len(line.Chains) == 0:
			return nil, &notation.Error{Span: notation.Span{End: len([]rune(text))}, Message: message.New("question.not-an-answer")}
		case line.Continues:
			first := line.Chains[0]
			line = &notation.Line{Chains: slices.Concat([]notation.Chain{{Sides: first.Sides[1:], Relations: first.Relations[1:]}}, line.Chains[1:])}
		}
		if lines = append(lines, line); len(lines) == mostReadings {
			break
		}
	}
	return lines, nil
}

var numberedRoot = regexp.MustCompile(`\b[a-zA-Z]\d\s*=`)

// lowerDigit writes "x1 =" as "x₁ =".
func lowerDigit(label string) string { return label[:1] + string('₀'+rune(label[1]-'0')) + label[2:] }

var set = regexp.MustCompile(`^(\s*(?:\pL\s*(?:∈|\\in\b|=)\s*)?(?:\\left)?\\?\{)((?:[^{}]|\{[^{}]*\})*?)((?:\\right)?\\?\}\s*)$`)

// unbraced reads the set {2, 3} as the list of its members, which keep their columns.
func unbraced(text string) string {
	if parts := set.FindStringSubmatch(text); parts != nil {
		return spaces(parts[1]) + parts[2]
	}
	return text
}

func spaces(inPlaceOf string) string { return strings.Repeat(" ", len([]rune(inPlaceOf))) }
