package question

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A language is the names and units that a question is written in: those that its problem
// declares, and any other letter in its formulas, which need no declaring.
type language struct {
	*problem.Problem
	Source     *spec.Question
	vocabulary *notation.Vocabulary
	lines      map[spec.Scalar]*notation.Line // the author's formulas, as they were read
}

// maxBlanks bounds the work on one line.
const maxBlanks = 36

func newLanguage(p *problem.Problem, q *spec.Question) (*language, error) {
	if len(q.Answers) > maxBlanks {
		return nil, p.Fault(q.Template.Pos, message.New("question.many-blanks").With("most", strconv.Itoa(maxBlanks)))
	}
	l := &language{Problem: p, Source: q, lines: map[spec.Scalar]*notation.Line{}}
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
		if l.lines[text] = line; hasOperator(sides(line)...) { // whose variable is not among its names
			l.vocabulary = widen(l.vocabulary, text.Text)
		}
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
		line, _ := notation.Read(text.Text, widen(l.declared(true), text.Text).WithBlanks())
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

// undeclared is the ID of a letter that stands for itself.
const undeclared = -1

// widen adds the letters of a text to a vocabulary.
func widen(v *notation.Vocabulary, text string) *notation.Vocabulary {
	line, _ := notation.Read(text, notation.LettersVocabulary().WithBlanks()) // what is wrong will be said when it is read in earnest
	for _, letter := range lettersIn(sides(line)...) {
		if v.Lookup(letter) == nil {
			v = v.With(&notation.Name{ID: undeclared, Text: letter})
		}
	}
	return v
}

// blankOf returns the blank that a node stands for, from 0. The loader has checked its number.
func blankOf(n *notation.Node) (blank int, ok bool) {
	return int(n.Number.Value) - 1, n.Op == notation.Blank
}

// readAuthors reads one of the question's formulas. The error is a [*notation.Error].
func (l *language) readAuthors(text spec.Scalar, isTemplate, wantsUnit bool) (*notation.Line, error) {
	v := l.vocabulary
	if isTemplate {
		v = v.WithBlanks()
	}
	var first *notation.Line
	for line, err := range plainFirst(text.Text, widen(v, text.Text)) {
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

// subject matches the "P(X > 3) =", "f'(2) =" or "the distance =" that only says what an answer is.
var subject = lazyregexp.New(`^\s*(?:` + valueOfFunction + `|` + inWords + `)\s*[=≈]`)

const (
	valueOfFunction = `(P|Pr|E|Var|SD|Cov|[fgh]|\pL['′])(?:['′]*|\^-1|\^\{-1\}|⁻¹)(?:\((?:[^()]|\([^()]*\))+\)|\[[^\[\]]+\])`
	// A long word with an x may be a formula: sinxcosx.
	inWords = `(?:[Tt]he|[Tt]otal|[A-Za-wyz][a-wyz]{6,})(?: \pL{2,})*`
)

// readings returns the ways to read a student's answer, with its subject and without. The error is a [*notation.Error].
func (l *language) readings(text string) ([]*notation.Line, error) {
	lines, err := l.readingsAsWritten(text)
	found := subject.FindStringSubmatch(text)
	if found == nil || err == nil && l.vocabulary.Lookup(found[1]) != nil {
		return lines, err
	}
	// Spaces keep the columns.
	bare, err := l.readingsAsWritten(strings.Repeat(" ", utf8.RuneCountInString(found[0])) + text[len(found[0]):])
	if lines = append(lines, bare...); lines == nil {
		return nil, err
	}
	return lines, nil
}

func (l *language) readingsAsWritten(text string) ([]*notation.Line, error) {
	v := l.vocabulary
	if _, err := notation.Read(text, v); err != nil {
		v = widen(v, text) // as for the x of "x = 3"
	}
	var lines []*notation.Line
	for line, err := range plainFirst(text, v) {
		switch {
		case err != nil:
			return nil, err
		case line.Let != nil || len(line.Chains) == 0:
			return nil, &notation.Error{Span: notation.Span{End: len([]rune(text))}, Message: message.New("question.not-an-answer")}
		case line.Continues:
			line = withoutDitto(line)
		}
		if lines = append(lines, line); len(lines) == mostReadings {
			break
		}
	}
	return lines, nil
}

// withoutDitto reads "= 5" as "5".
func withoutDitto(line *notation.Line) *notation.Line {
	chains := slices.Clone(line.Chains)
	for i, chain := range chains {
		if chain.Sides[0] == nil {
			chains[i].Sides, chains[i].Relations = chain.Sides[1:], chain.Relations[1:]
		}
	}
	return &notation.Line{Chains: chains}
}
